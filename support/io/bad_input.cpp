#include "io/bad_input.hpp"

#include <algorithm>
#include <csignal>
#include <cstdio>
#include <new>

std::string as_one_line(std::string message) {
    std::ranges::replace_if(
        message, [](unsigned char c) { return c < ' '; }, ' ');
    return message;
}

int report_errors(const std::string& program, const std::function<int()>& work) {
#ifdef SIGXFSZ
    std::signal(SIGXFSZ, SIG_IGN);  // a file past the user's quota fails like one on a full disk
#endif
    std::string message;
    try {
        return work();
    } catch (const std::bad_alloc&) {
        message = "not enough memory for this job";
    } catch (const std::exception& error) {
        message = error.what();
    }
    std::fflush(stdout);
    std::fprintf(stderr, "%s: %s\n", program.c_str(), as_one_line(message).c_str());
    return 2;
}
