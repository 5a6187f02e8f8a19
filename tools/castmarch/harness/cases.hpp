// What an exercise's cases.cpp is written with. That file includes the stage's main.cpp, and with
// CASTMARCH_CASES set, the program runs the cases in place of the stage.
#pragma once

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <initializer_list>
#include <string>

namespace harness {

// Each cases.cpp defines this, with its cases from easy to hard.
void run_cases();

inline std::FILE* results = nullptr;

// `name` says what goes in. `attempt` returns, in words, what came out. Each number in those words
// may be off by `tolerance`.
template <typename Attempt>
void check(const std::string& name, double tolerance, Attempt attempt) {
    std::fprintf(results, "%s\t%g\t", name.c_str(), tolerance);
    std::fflush(results);  // so that a crash is laid at this case's door
    const std::string got = attempt();
    std::fprintf(results, "%s\n", got.substr(0, 400).c_str());
}

inline std::string text_of(const std::string& words) {
    return words;
}

inline std::string text_of(double number) {
    std::string text(32, '\0');
    text.resize(std::snprintf(text.data(), text.size(), "%.5g", number + 0.0));
    return text;
}

// Words and numbers, one after another.
template <typename... Parts>
std::string say(const Parts&... parts) {
    return (text_of(parts) + ...);
}

inline std::string say_color(unsigned color) {
    return say("(", color >> 16 & 255, ", ", color >> 8 & 255, ", ", color & 255, ")",
               color >> 24 == 255 ? "" : ", but not opaque");
}

// Where a picture that was all `blank` has been drawn on.
template <typename Picture>
std::string say_painted(const Picture& picture, unsigned blank) {
    int count = 0;
    int left = picture.width;
    int top = picture.height;
    int right = 0;
    int bottom = 0;
    for (int y = 0; y < picture.height; ++y) {
        for (int x = 0; x < picture.width; ++x) {
            if (picture.at(x, y) == blank) continue;
            ++count;
            left = std::min(left, x);
            top = std::min(top, y);
            right = std::max(right, x);
            bottom = std::max(bottom, y);
        }
    }
    if (count == 0) return "no pixel is painted";
    return say(count, " painted, with x from ", left, " to ", right, " and y from ", top, " to ",
               bottom);
}

// Not inline: Clang would then run the cases before the globals of main.cpp have their values.
static const bool has_run = [] {
    if (std::getenv("CASTMARCH_CASES") == nullptr) return false;
    results = std::fopen("results", "w");
    run_cases();
    std::fclose(results);
    std::_Exit(0);
}();

}  // namespace harness
