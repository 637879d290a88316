// Turnback's recorder. Your code, below, tells it of each step, and it prints those in lines that start with ~tb.
// It only looks: it changes none of your values, and sends nothing anywhere.
namespace turnback_ {
const long SECONDS = $SECONDS, MOST_PRINTED = $MOST_PRINTED, DEEPEST = $DEEPEST;
const size_t MOST_STRAY_CHANGES = 50;

// One run of your code. It has no `route` if it is to start from your own main.
struct Run {
    const char *header;
    bool isShown;
    long long mostWork;
    long mostRecorded, longestNote;
    unsigned long judged;
    int route;
    const char *arguments, *typed;
};
// How a run's process says that it has ended, and that it has printed its own last line.
enum Status { DONE = 70, SPENT, LATE };

class Recorder : std::streambuf {
  public:
    int depth = 0;
    bool isOn = false;
    Run run = {};

    Recorder();
    ~Recorder() { stop("finished"); }

    // ---- What your code calls. A site is a place in it, and each variable has a number.

    template <class T> Recorder &see(int variable, const T &value) {
        if (std::extent<T>::value > 0) know(value, 0);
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
        if (recurses) calls++, work += $CALL_WORK;
        tick(site), movedAt = work;
        if (calls < 10000) checkClock();
        visit(site, true);
        if (depth == DEEPEST) isOn ? cut() : send();
        return ++depth;
    }
    void before(int site) { visit(site, !hasGrid); }
    void after(int site) { visit(site, false); }
    void back(int site) { visit(site, true), depth--; }

    // A call that has not come `back` has thrown, or has run to its last brace.
    void leave(int frame) {
        if (depth < frame) return;
        depth = frame - 1;
        if (isOn) event(isThrowing() ? "T" : "E");
    }

    void tick(int site) {
        lastSite = site;
        if (++work > run.mostWork) stop("work");
        if (++ticks % 65536 == 0) checkClock();
    }

    bool asks(int judged) {
        if (askedAt[judged] > 0 || asked[judged] == 2 || !(run.judged >> judged & 1)) return false;
        askedAt[judged] = depth, asked[judged]++;
        notePrinted(), event("Q" + std::to_string(judged));
        return true;
    }
    bool answers(int judged) const { return askedAt[judged] == depth; }
    bool closes(int judged, int frame) {
        if (askedAt[judged] != frame) return false;
        askedAt[judged] = 0;
        return !isThrowing() && (event("W" + std::to_string(judged)), true);
    }
    // Only in an answer is a pointer to a node sure to point at one.
    template <class T> void note(const char *label, const T &value) {
        string text = shown(value, size_t(run.longestNote), label[0] != 'V');
        // A solver's tables are long, and no part of its answer.
        if (IS_SUDOKU && label[0] == 'V' && text.size() > 80 && !looksLikeSudoku(text)) return;
        event("N" + text), event(label);
    }

    // `new int[n]` becomes `made(new int[count(n)])`.
    template <class T> T count(T items) { return counted = size_t(items), items; }
    template <class T> T *made(T *start) { return sized(start, counted * sizeof(T)); }
    template <class T> T *sized(T *start, size_t bytes) { return blockAt(start) = Block{start, bytes}, start; }
    template <class T> const T &freed(const T &start) { return blockAt(start) = Block{nullptr, 0}, start; }

    int print(const char *letters, size_t length) {
        if (length == 0) return 0;
        if (run.isShown) std::fwrite(letters, 1, length, stdout), isMidLine = letters[length - 1] != '\n';
        for (size_t at = 0; at < length && printedInAll + long(at) < run.longestNote; at++) {
            printed += letters[at];
            // A line that is printed again costs two letters.
            if (letters[at] == '\n') notePrinted();
        }
        if ((printedInAll += long(length)) > MOST_PRINTED) stop("work");
        return int(length);
    }

    // ---- A run's start and its end.

    bool hasSearched() const { return calls > 0; }

    void begin(const char *header) {
        lines = numbered = 0;
        for (Entry &entry : entries) entry.text.clear();
        event(string("H") + header), send();
    }

    // After a crash the heap may be broken, so this takes no memory.
    void end(const char *ending, const char *message) {
        char text[600];
        bool lacksInput = std::cin.fail() || (std::feof(stdin) && !std::cin.eof() && !*run.typed);
        std::snprintf(text, sizeof text, "%s %lld %d 0 %d %d %ld %lld %s", ending, calls, lastSite, depth, lacksInput, printedInAll, work - movedAt, message);
        if (isSpelling) put(')');
        if (!printed.empty()) spell('P', printed.data(), printed.size());
        spell('Z', text, std::strlen(text));
        send();
    }

    void stop(const char *ending, const char *message = "") {
        end(ending, message);
        if (run.isShown && *message) std::puts(message), std::fflush(stdout);
        std::_Exit(!std::strcmp(ending, "work") ? SPENT : !std::strcmp(ending, "time") ? LATE : DONE);
    }

  private:
    struct Entry { string text; int number; };
    Entry entries[8192];
    string values[$VARIABLES], change, printed;
    bool isGrid[$VARIABLES] = {};
    size_t hashes[$VARIABLES] = {}, strayChanges[$VARIABLES] = {};
    // For each judged function: the depth of its outermost call that is open, and how many of those there have been.
    int askedAt[$JUDGED] = {}, asked[$JUDGED] = {};
    char unsent[60000];
    int numbered = 0, lastSite = -1, lines = 0;
    size_t waiting = 0, counted = 0;
    long recorded = 0, printedInAll = 0;
    long long calls = 0, work = 0, ticks = 0, movedAt = 0;
    std::time_t began = 0;
    bool hasGrid = false, hasPrinted = false, isMidLine = false, isSpelling = false;

    // MSVC leaves __cplusplus at its oldest value, whatever the standard.
#ifdef __cpp_lib_uncaught_exceptions
    static bool isThrowing() { return std::uncaught_exceptions() > 0; }
#else
    static bool isThrowing() { return std::uncaught_exception(); }
#endif

    template <class T, size_t Count> void know(const T (&array)[Count], int) { blockAt(array) = Block{array, sizeof array}; }
    template <class T> void know(const T &, long) {}

    // The run that is shown may be waiting for you to type.
    void checkClock() {
        if (!run.isShown && std::time(nullptr) - began > SECONDS) stop("time");
    }

    void notePrinted() {
        if (!printed.empty()) event("P" + printed), printed.clear(), hasPrinted = true;
    }

    // What goes to cout comes here.
    std::streamsize xsputn(const char *letters, std::streamsize length) override { return print(letters, size_t(length)); }
    int sync() override { return std::fflush(stdout); }
    int overflow(int code) override {
        char letter = char(code);
        return code == EOF ? 0 : (print(&letter, 1), code);
    }

    // ---- The recording.

    // Beside a Sudoku, what keeps changing and is still no grid never will be, and looking at it slows the search.
    bool isIgnored(int variable) const { return !isOn || strayChanges[variable] > MOST_STRAY_CHANGES; }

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
        lastSite = site;
        if (!isOn || !(isStep || !change.empty() || !printed.empty() || hasPrinted)) return;
        notePrinted(), event("S" + std::to_string(site) + change);
        change.clear(), hasPrinted = false;
        if (recorded > run.mostRecorded) cut();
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
        for (size_t at = 0; at < waiting; at += 100) {
            int length = waiting - at < 100 ? int(waiting - at) : 100, sum = lines;
            for (int next = 0; next < length; next++) sum = (31 * sum + unsent[at + size_t(next)]) % 9973;
            std::printf("%s~tb%d~%.*s~%d~\n", isMidLine ? "\n" : "", lines++, length, unsent + at, sum);
            isMidLine = false;
        }
        std::fflush(stdout);
        waiting = 0;
    }

    // Your own input runs on, unrecorded. A case has been run to its end already.
    void cut() {
        isOn = false, event("C"), send();
        if (!run.isShown) stop("full");
    }
};
}

static turnback_::Recorder Turnback_;

namespace turnback_ {
struct Frame {
    int depth;
    operator int() const { return depth; }
    ~Frame() { Turnback_.leave(depth); }
};

template <class Work> struct AtEnd {
    Work &work;
    ~AtEnd() { work(); }
};

// In C, what malloc returns needs no cast.
struct Untyped {
    void *start;
    Untyped(void *block) : start(block) {}
    template <class T> operator T *() const { return static_cast<T *>(start); }
};
}

// C's ways to get memory. The copy calls these in their place, so that the size of each block is known.
inline $BLOCK malloc_noted(std::size_t bytes) { return Turnback_.sized(std::malloc(bytes), bytes); }
inline $BLOCK calloc_noted(std::size_t count, std::size_t bytes) { return Turnback_.sized(std::calloc(count, bytes), count * bytes); }
inline $BLOCK realloc_noted(void *start, std::size_t bytes) { return Turnback_.sized(std::realloc(Turnback_.freed(start), bytes), bytes); }
inline void free_noted(void *start) { std::free(Turnback_.freed(start)); }
namespace std { using ::malloc_noted; using ::calloc_noted; using ::realloc_noted; using ::free_noted; }
