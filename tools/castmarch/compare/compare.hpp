// `castmarch compare`: files, folders or stages in, lines of "name: value" out.
#pragma once

#include "castmarch/course.hpp"

// A frame passes if at most `max_pixels` of its pixels have a channel off by more than `tolerance`.
struct Allowance {
    int tolerance = 0;
    long long max_pixels = 0;
};

// Returns the exit status. `sheet` may be empty.
int compare(const Course& course, const std::string& a, const std::string& b,
            const Allowance& allowance, const fs::path& sheet);
