#include "io/bad_input.hpp"

#include <algorithm>
#include <csignal>
#include <cstdio>
#include <new>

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
    // The message may quote a damaged file, and must still be one line.
    std::replace_if(
        message.begin(), message.end(), [](unsigned char c) { return c < ' '; }, ' ');
    std::fflush(stdout);
    std::fprintf(stderr, "%s: %s\n", program.c_str(), message.c_str());
    return 2;
}
