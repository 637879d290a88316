// Runs your code on its own input, and on its exercise's cases. Each run is a process of its own, so that nothing
// is left over from the last. Only one run shows what it prints, and reads what you type.
#ifdef _WIN32
#include <process.h>
#else
#include <sys/wait.h>
#include <unistd.h>
#endif

namespace turnback_ {
const int MOST_SPENT = $MOST_SPENT;
const Run RUNS[] = {
$RUNS
};

inline void onSignal(int which) {
    if (which == SIGINT || which == SIGTERM) Turnback_.stop("stopped");
    Turnback_.stop("error", which == SIGFPE ? "Division by zero" : which == SIGABRT ? "Aborted" : which == SIGILL ? "Illegal instruction" : "Segmentation fault");
}

inline void onUncaught() {
    try {
        if (std::current_exception()) throw;
    } catch (const std::exception &error) {
        Turnback_.stop("error", ("Uncaught exception: " + string(error.what())).c_str());
    } catch (...) {}
    Turnback_.stop("error", "Uncaught exception");
}

inline void catchCrashes() {
    std::set_terminate(onUncaught);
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

// Gives the status of the new process once that has ended. Inside it, or if there can be none, it gives one of these.
const int INSIDE = -1, REFUSED = -2, KILLED = -3;
#ifdef _WIN32
const char *const NOWHERE = "NUL";
inline int runApart(int index) {
    _putenv(("TURNBACK_RUN=" + std::to_string(index)).c_str());
    int status = int(_spawnl(_P_WAIT, _pgmptr, "turnback", nullptr));
    return status == -1 ? REFUSED : status;
}
#else
const char *const NOWHERE = "/dev/null";
inline int runApart(int) {
    int status = 0, child = fork();
    if (child <= 0) return child == 0 ? INSIDE : REFUSED;
    waitpid(child, &status, 0);
    return WIFEXITED(status) ? WEXITSTATUS(status) : WTERMSIG(status) == SIGKILL ? KILLED : 1;
}
#endif

// Returns only in a process that is to make a run, and says which.
inline const Run &runAll() {
    if (const char *chosen = std::getenv("TURNBACK_RUN")) return RUNS[std::atoi(chosen)];
    Turnback_.begin("$STAMP");
    int spent = 0;
    bool isLate = false;
    for (const Run &run : RUNS) {
        if (!run.isShown && (isLate || (!run.mostRecorded && spent >= MOST_SPENT))) continue;
        int status = runApart(int(&run - RUNS));
        if (status == INSIDE || (status == REFUSED && run.isShown)) return run;
        spent += status == SPENT, isLate |= status == LATE;
        if (status == REFUSED || (status >= DONE && status <= LATE)) continue;
        // On Windows no handler can run once the stack has overflowed, so it is said from here.
        Turnback_.begin((string(run.header) + " after").c_str());
        Turnback_.end(status == KILLED ? "lost" : "error", unsigned(status) == 0xC00000FD ? "Stack overflow" : "It crashed");
    }
    std::_Exit(0);
}

// A read that finds nothing at all leaves its variable unset, and a search on that may fill the memory.
inline int afterRead(int result) {
    static bool hasRead = false;
    if (result == EOF && !hasRead && Turnback_.run.isShown && !Turnback_.hasSearched()) Turnback_.stop("finished");
    return hasRead = true, result;
}

// What cin reads comes from here. It holds nothing back, so scanf may be used beside it.
class Keyboard : public std::streambuf {
    int last = EOF;
    int underflow() override { return std::ungetc(afterRead(std::getc(stdin)), stdin); }
    int uflow() override { return last = std::getc(stdin); }
    int pbackfail(int letter) override { return std::ungetc(letter == EOF ? last : letter, stdin); }
};

// This is the first of the program's globals, so each run makes all of yours anew.
inline Recorder::Recorder() {
    run = runAll();
    isOn = run.mostRecorded > 0, began = std::time(nullptr);
    if (!run.isShown && !std::freopen(NOWHERE, "r", stdin)) std::_Exit(DONE);
    // A library need take back only one character. If it refuses more, this run is passed over.
    for (std::size_t at = run.isShown ? 0 : string(run.typed).size(); at-- > 0; )
        if (std::ungetc(run.typed[at], stdin) == EOF) std::_Exit(DONE);
    std::cout.rdbuf(this), std::cin.rdbuf(new Keyboard);
    begin(run.header), catchCrashes();
}

// The copy calls this after the last of your globals.
inline bool takeRoute(std::initializer_list<void (*)()> routes) {
    if (Turnback_.run.route) routes.begin()[Turnback_.run.route - 1](), Turnback_.stop("finished");
    return true;
}
}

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
inline int Turnback_scanned(int items) { return turnback_::afterRead(items); }
inline int Turnback_puts(const char *text) { return Turnback_printf("%s\n", text); }
inline int Turnback_putchar(int letter) { return Turnback_printf("%c", letter), letter; }
// Contest code sends its output to a file, and the recording would go with it.
inline std::FILE *Turnback_freopen(const char *path, const char *mode, std::FILE *stream) {
    std::FILE *file = stream == stdin && Turnback_.run.isShown ? std::fopen(path, "r") : nullptr;
    return file ? (std::fclose(file), std::freopen(path, mode, stream)) : stream;
}
namespace std { using ::Turnback_freopen; using ::Turnback_printf; using ::Turnback_puts; using ::Turnback_scanned; using ::Turnback_putchar; }
#undef putchar
#define printf(...) Turnback_printf(__VA_ARGS__)
#define scanf(...) Turnback_scanned(scanf(__VA_ARGS__))
#define freopen(...) Turnback_freopen(__VA_ARGS__)
#define puts(...) Turnback_puts(__VA_ARGS__)
#define putchar(...) Turnback_putchar(__VA_ARGS__)
// Turning this off would take cout away from the recorder.
#define sync_with_stdio(...) sync_with_stdio()
