// A text as a run of words, whatever its lines.
#pragma once

#include <algorithm>
#include <cmath>

#include "io/file.hpp"
#include "io/text.hpp"

struct Words {
    std::string_view rest;

    // Empty at the end.
    std::string_view take() {
        const auto is_blank = [](unsigned char c) { return c <= ' '; };
        const auto start = std::ranges::find_if_not(rest, is_blank);
        const auto end = std::find_if(start, rest.end(), is_blank);
        rest = {end, rest.end()};
        return {start, end};
    }

    void skip_line() { rest.remove_prefix(std::min(rest.find_first_of("\r\n"), rest.size())); }

    double take_number(const fs::path& file) {
        const std::string_view word = take();
        if (word.empty()) refuse(file, "is truncated: it ends before its last number");
        if (const std::optional<double> number = parse_number(word)) return *number;
        if (lower_case(word).find("nan") != std::string::npos) return NAN;
        refuse(file, "has '" + std::string(word.substr(0, 20)) + "' where a number should be");
    }
};
