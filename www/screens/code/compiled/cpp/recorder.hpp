// Turnback's recorder. Your code, below, tells it of each step, and it prints those in lines that start with ~tb.
// It only looks: it changes none of your values, and sends nothing anywhere.
namespace turnback_ {
const long SECONDS = $SECONDS, MOST_RECORDED = $MOST_RECORDED, MOST_PRINTED = $MOST_PRINTED, DEEPEST = $DEEPEST;
const size_t MOST_STRAY_CHANGES = 50;

class Recorder : std::streambuf {
  public:
    int depth = 0;

    Recorder();
    ~Recorder() {
        end("finished", "");
        std::cout.rdbuf(screen);
    }

    // ---- What your code calls. A site is a place in it, and each variable has a number.

    template <class T> Recorder &see(int variable, const T &value) {
        return isIgnored(variable) ? *this : compare(variable, shown(value, LONGEST_VALUE));
    }

    template <class T, size_t Depth> Recorder &seeArray(int variable, const T *first, const size_t (&sizes)[Depth]) {
        blockAt(first) = Block{first, sizes[0]};
        if (isIgnored(variable)) return *this;
        Writer writer(LONGEST_VALUE);
        writer.cells(first, sizes, Depth);
        return compare(variable, writer.isFull() ? "<too long to show>" : writer.text);
    }

    int enter(int site, bool recurses) {
        calls += recurses, movedAt = ticks;
        visit(site, true);
        if (depth == DEEPEST) cut();
        return ++depth;
    }
    void before(int site) { visit(site, !hasGrid); }
    void after(int site) { visit(site, false); }
    void back(int site) { visit(site, true), depth--; }

    // A call that has not come `back` has thrown, or has run to its last brace.
    void leave(int frame, bool hasThrown) {
        if (depth < frame) return;
        depth = frame - 1;
        if (!isCut) event(hasThrown ? "T" : "E");
    }

    void tick(int site) {
        lastSite = site;
        if (++ticks % 256) return;
        // A long gap is a wait for the keyboard, which does not count.
        double now = double(std::clock()) / CLOCKS_PER_SEC, earlier = spent;
        spent += now - clock < 0.25 ? now - clock : 0.25;
        clock = now;
        if (spent > 0.7 * SECONDS && !hasGrid) cut();
        if (spent > SECONDS) stop("time");
        if (int(2 * spent) > int(2 * earlier)) send();
    }

    bool isAsked() { return askedAt < 0 && (askedAt = depth, true); }
    bool isAnswering() { return askedAt == depth && (askedAt = 1 << 30, true); }
    template <class T> void note(const char *kind, const T &value) { event(kind + shown(value, MOST_RECORDED)); }

    // `new int[n]` becomes `made(new int[count(n)])`.
    template <class T> T count(T items) { return counted = size_t(items), items; }
    template <class T> T *made(T *start) { return sized(start, counted * sizeof(T)); }
    template <class T> T *sized(T *start, size_t bytes) { return blockAt(start) = Block{start, bytes}, start; }
    template <class T> const T &freed(const T &start) { return blockAt(start) = Block{nullptr, 0}, start; }

    int print(const char *letters, size_t length) {
        if (length == 0) return 0;
        std::fwrite(letters, 1, length, stdout);
        isMidLine = letters[length - 1] != '\n';
        // A solver that prints every board would leave no room for its own steps.
        if (!isCut && (!hasGrid || printedInAll < 20000) && printed.size() < 20000) printed.append(letters, length);
        if ((printedInAll += long(length)) > MOST_PRINTED) stop("full");
        return int(length);
    }

    // After a crash the heap may be broken, so this takes no memory.
    void end(const char *ending, const char *message) {
        if (isOver) return;
        char text[600];
        bool lacksInput = std::cin.fail() || (std::feof(stdin) && !std::cin.eof());
        std::snprintf(text, sizeof text, "%s %lld %d 0 %d %d %ld %lld %s", ending, calls, lastSite, depth, lacksInput, printedInAll, ticks - movedAt, message);
        if (isSpelling) put(')');
        if (!printed.empty()) spell('P', printed.data(), printed.size());
        spell('Z', text, std::strlen(text));
        send();
        isOver = true;
    }

  private:
    struct Entry { string text; int number; };
    Entry entries[8192];
    string values[$VARIABLES], change, printed;
    bool isGrid[$VARIABLES] = {};
    size_t hashes[$VARIABLES] = {}, strayChanges[$VARIABLES] = {};
    char unsent[60000];
    std::streambuf *screen;
    int numbered = 0, askedAt = -1, lastSite = 0, lines = 0;
    size_t waiting = 0, counted = 0;
    long recorded = 0, printedInAll = 0;
    long long calls = 0, ticks = 0, movedAt = 0;
    double spent = 0, clock = 0;
    bool isCut = false, isOver = false, hasGrid = false, isMidLine = false, isSpelling = false;

    // What goes to cout comes here.
    std::streamsize xsputn(const char *letters, std::streamsize length) override { return print(letters, size_t(length)); }
    int sync() override { return std::fflush(stdout); }
    int overflow(int code) override {
        char letter = char(code);
        return code == EOF ? 0 : (print(&letter, 1), code);
    }

    // ---- The recording.

    // Beside a Sudoku, what keeps changing and is still no grid never will be, and looking at it slows the search.
    bool isIgnored(int variable) const { return isCut || strayChanges[variable] > MOST_STRAY_CHANGES; }

    // Notes how a variable's text differs from the last time.
    Recorder &compare(int variable, const string &now) {
        string &was = values[variable];
        if (IS_SUDOKU && variable > 0) {
            isGrid[variable] = isGrid[variable] || looksLikeSudoku(now);
            if (isGrid[variable] && !hasGrid) hasGrid = true, event("G");
            if (hasGrid && !isGrid[variable]) {
                size_t hash = std::hash<string>()(now);
                strayChanges[variable] += hash != hashes[variable];
                hashes[variable] = hash;
                return *this;
            }
        }
        if (now == was) return *this;
        size_t most = now.size() < was.size() ? now.size() : was.size(), head = 0, tail = 0;
        const char *newer = now.data(), *older = was.data(), *newEnd = newer + now.size(), *oldEnd = older + was.size();
        while (head < most && newer[head] == older[head]) head++;
        while (head + tail < most && *--newEnd == *--oldEnd) tail++;
        if (!change.empty()) event(change);
        change = "=" + std::to_string(variable) + "," + std::to_string(head) + "," + std::to_string(tail) + ",";
        change.append(now, head, now.size() - head - tail);
        was = now;
        return *this;
    }

    void visit(int site, bool isStep) {
        tick(site);
        if (isCut || !(isStep || !change.empty() || !printed.empty())) return;
        if (!printed.empty()) event("P" + printed);
        event("S" + std::to_string(site) + change);
        change.clear(), printed.clear(), movedAt = ticks;
        if (recorded > MOST_RECORDED && hasGrid) stop("full");
        if (recorded > MOST_RECORDED) cut();
    }

    // An event is spelled out the first time. After that it is two letters, which are its number.
    void event(const string &text) {
        const char *digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_-";
        size_t at = std::hash<string>()(text) % 8192;
        while (!entries[at].text.empty() && entries[at].text != text) at = (at + 1) % 8192;
        if (entries[at].text.empty()) {
            entries[at] = Entry{text, numbered++};
            if (numbered == 4096)
                for (Entry &entry : entries) entry.text.clear(), numbered = 0;
            spell(text[0], text.data() + 1, text.size() - 1);
        } else put(digits[entries[at].number / 64]), put(digits[entries[at].number % 64]);
        if (waiting > 4000 && !isMidLine) send();
    }

    void spell(char kind, const char *text, size_t length) {
        isSpelling = true, put('('), put(kind);
        for (size_t at = 0; at < length; at++) {
            unsigned char letter = static_cast<unsigned char>(text[at]);
            if (letter == ' ') put('+');
            else if (letter > ' ' && letter < '~' && !std::strchr("%+()<>&", letter)) put(text[at]);
            else put('%'), put("0123456789abcdef"[letter / 16]), put("0123456789abcdef"[letter % 16]);
        }
        put(')'), isSpelling = false;
    }

    void put(char letter) {
        if (waiting == sizeof unsent) send();
        unsent[waiting++] = letter, recorded++;
    }

    // Each line has its number and a checksum, so that the page can tell when one is lost.
    void send() {
        for (size_t at = 0; at < waiting && !isOver; at += 100) {
            int length = waiting - at < 100 ? int(waiting - at) : 100, sum = lines;
            for (int next = 0; next < length; next++) sum = (31 * sum + unsent[at + size_t(next)]) % 9973;
            std::printf("%s~tb%d~%.*s~%d~\n", isMidLine ? "\n" : "", lines++, length, unsent + at, sum);
            isMidLine = false;
        }
        std::fflush(stdout);
        waiting = 0;
    }

    // The program runs on, unrecorded.
    void cut() {
        if (!isCut) isCut = true, event("C"), send();
    }

    void stop(const char *ending) { end(ending, ""), std::_Exit(0); }
};
}

static turnback_::Recorder Turnback_;

namespace turnback_ {
struct Frame {
    int depth;
#if __cplusplus >= 201703L
    ~Frame() { Turnback_.leave(depth, std::uncaught_exceptions() > 0); }
#else
    ~Frame() { Turnback_.leave(depth, std::uncaught_exception()); }
#endif
};

// What was recorded is printed, and then the program dies as it would have.
inline void onSignal(int which) {
    const char *cause = which == SIGFPE ? "Division by zero" : which == SIGABRT ? "Aborted" : which == SIGILL ? "Illegal instruction" : "Segmentation fault";
    Turnback_.end(which == SIGINT || which == SIGTERM ? "stopped" : "error", cause);
    std::signal(which, SIG_DFL);
    std::raise(which);
}

static std::terminate_handler usualEnd;
inline void onUncaught() {
    try {
        if (std::current_exception()) throw;
    } catch (const std::exception &error) {
        Turnback_.end("error", ("Uncaught exception: " + string(error.what())).c_str());
    } catch (...) {
        Turnback_.end("error", "Uncaught exception");
    }
    usualEnd ? usualEnd() : std::abort();
}

inline Recorder::Recorder() : screen(std::cout.rdbuf(this)) {
    event("H$STAMP");
    usualEnd = std::set_terminate(onUncaught);
    for (int which : {SIGSEGV, SIGFPE, SIGILL, SIGABRT, SIGINT, SIGTERM}) std::signal(which, onSignal);
#ifdef SA_ONSTACK
    // When the stack overflows, the handler needs one of its own.
    static char room[1 << 17];
    stack_t spare = {};
    spare.ss_sp = room, spare.ss_size = sizeof room;
    sigaltstack(&spare, nullptr);
    struct sigaction action = {};
    action.sa_handler = onSignal, action.sa_flags = SA_ONSTACK;
    sigaction(SIGSEGV, &action, nullptr), sigaction(SIGBUS, &action, nullptr);
#endif
}
}

// C's ways to get memory. The copy calls these in their place, so that the size of each block is known.
inline void *malloc_noted(std::size_t bytes) { return Turnback_.sized(std::malloc(bytes), bytes); }
inline void *calloc_noted(std::size_t count, std::size_t bytes) { return Turnback_.sized(std::calloc(count, bytes), count * bytes); }
inline void *realloc_noted(void *start, std::size_t bytes) { return Turnback_.sized(std::realloc(Turnback_.freed(start), bytes), bytes); }
inline void free_noted(void *start) { std::free(Turnback_.freed(start)); }
namespace std { using ::malloc_noted; using ::calloc_noted; using ::realloc_noted; using ::free_noted; }

inline int Turnback_printf(const char *format, ...) {
    va_list first, second;
    va_start(first, format);
    va_copy(second, first);
    int length = std::vsnprintf(nullptr, 0, format, first);
    std::string text(length < 0 ? 1 : std::size_t(length) + 1, ' ');
    std::vsnprintf(&text[0], text.size(), format, second);
    va_end(first), va_end(second);
    return Turnback_.print(text.data(), text.size() - 1);
}
inline int Turnback_puts(const char *text) { return Turnback_printf("%s\n", text); }
inline int Turnback_putchar(int letter) { return Turnback_printf("%c", letter), letter; }
namespace std { using ::Turnback_printf; using ::Turnback_puts; using ::Turnback_putchar; }
#undef putchar
#define printf(...) Turnback_printf(__VA_ARGS__)
#define puts(...) Turnback_puts(__VA_ARGS__)
#define putchar(...) Turnback_putchar(__VA_ARGS__)
// Turning this off would take cout away from the recorder.
#define sync_with_stdio(...) sync_with_stdio()
