#include "host/progress.hpp"

#include <cstdio>
#include <future>

#include "io/system.hpp"

struct Progress::Ticker {
    std::promise<void> finished;
    std::future<void> thread;
};

Progress::Progress(const std::string& doing) {
    if (!is_terminal(stderr)) return;
    ticker = std::make_unique<Ticker>();
    ticker->thread = std::async(std::launch::async, [doing,
                                                     finished = ticker->finished.get_future()] {
        int ticks = 0;
        while (finished.wait_for(std::chrono::milliseconds(500)) == std::future_status::timeout) {
            std::fprintf(stderr, "\r%s: %.1f s", doing.c_str(), ++ticks / 2.0);
        }
        if (ticks > 0) std::fputs("\r\033[K", stderr);
    });
}

Progress::~Progress() {
    if (ticker) ticker->finished.set_value();
}
