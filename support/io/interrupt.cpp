#include "io/interrupt.hpp"

#include <array>
#include <atomic>
#include <csignal>
#include <mutex>

namespace {

struct Interrupt {
    int number;
    void (*usual_handler)(int) = nullptr;
};

std::array interrupts = {
    Interrupt{SIGINT},
    Interrupt{SIGTERM},
#ifdef SIGHUP
    Interrupt{SIGHUP},
#endif
};
std::mutex mutex;
int holders = 0;
std::atomic<int> waiting = 0;

void keep_waiting(int number) {
    waiting = number;
    std::signal(number, keep_waiting);  // some systems forget a handler once it has run
}

}  // namespace

HeldInterrupts::HeldInterrupts() {
    const std::scoped_lock lock(mutex);
    if (holders++ > 0) return;
    for (auto& [number, usual_handler] : interrupts)
        usual_handler = std::signal(number, keep_waiting);
}

HeldInterrupts::~HeldInterrupts() {
    const std::scoped_lock lock(mutex);
    if (--holders > 0) return;
    for (const auto& [number, usual_handler] : interrupts) std::signal(number, usual_handler);
    if (const int number = waiting.exchange(0)) std::raise(number);
}
