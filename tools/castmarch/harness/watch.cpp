// Linked into a learner's program. On a crash or a hang, it writes the file "crash": the kind of
// end, and then the addresses of the calls that led there.
#if __has_include(<execinfo.h>)
#include <execinfo.h>
#include <fcntl.h>
#include <sys/time.h>
#include <unistd.h>

#include <array>
#include <charconv>
#include <csignal>
#include <cstdint>
#include <cstdlib>
#include <initializer_list>
#include <string_view>

namespace {

std::array<void*, 48> calls;
std::array<char, 1 << 17> spare_stack;  // for when the program has used up its own

// Not printf, which allocates: the crash may have ruined the heap.
void write_line(int file, std::string_view text) {
    if (write(file, text.data(), text.size()) < 0 || write(file, "\n", 1) < 0) _exit(1);
}

void report(int signal) {
    const int file = open("crash", O_WRONLY | O_CREAT | O_TRUNC, 0666);
    write_line(file, signal == SIGPROF   ? "hang"
                     : signal == SIGFPE  ? "division"
                     : signal == SIGABRT ? "abort"
                                         : "memory");
    // The first two are this function and the system's call of it, and the third is the very place.
    // Each of the others is where a call would have returned to, just after it.
    const int count = backtrace(calls.data(), calls.size());
    for (int i = 2; i < count; ++i) {
        const std::uintptr_t address = reinterpret_cast<std::uintptr_t>(calls[i]) - (i > 2 ? 1 : 0);
        std::array<char, 16> digits;
        write_line(file,
                   {digits.data(),
                    std::to_chars(digits.data(), digits.data() + digits.size(), address, 16).ptr});
    }
    _exit(128 + signal);
}

// Before any other code of the program. The limit is on processor time, which a busy machine does
// not use up.
[[gnu::constructor(101)]] void watch() {
    backtrace(calls.data(),
              1);  // its first call loads a library, which a signal handler may not do
    stack_t stack{};
    stack.ss_sp = spare_stack.data();
    stack.ss_size = spare_stack.size();
    sigaltstack(&stack, nullptr);
    struct sigaction action {};
    action.sa_handler = report;
    action.sa_flags = SA_ONSTACK;
    for (const int signal : {SIGSEGV, SIGBUS, SIGILL, SIGTRAP, SIGFPE, SIGABRT, SIGPROF})
        sigaction(signal, &action, nullptr);
    const itimerval limit{{}, {std::getenv("CASTMARCH_CASES") != nullptr ? 1 : 8, 0}};
    setitimer(ITIMER_PROF, &limit, nullptr);
}

}  // namespace
#endif
