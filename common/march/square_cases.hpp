// Marching squares: where the outline runs through a square, given which corners are inside.
#pragma once

#include <array>

#include "march/field.hpp"

// Clockwise from the upper left. Side k of the square runs from corner k to the next one.
constexpr std::array<ivec2, 4> square_corners = {{{0, 0}, {1, 0}, {1, 1}, {0, 1}}};

// Corner k adds 2^k if it is inside, so the corners weigh 1, 2, 4 and 8.
inline int square_case(const Field& field, ivec2 square, float level) {
    int number = 0;
    for (int corner = 0; corner < 4; ++corner) {
        if (field.at(square + square_corners[corner]) >= level) number += 1 << corner;
    }
    return number;
}

// A piece of outline, from one side of the square to another. The inside is on its left.
struct Segment {
    int from;
    int to;
};

// Going clockwise, each run of inside corners is cut off by one segment: from the side where the
// run starts to the side where it ends. So two inside corners on a diagonal stay apart.
inline std::vector<Segment> square_segments(int number) {
    const auto inside = [number](int corner) { return ((number >> (corner % 4)) & 1) == 1; };
    std::vector<Segment> segments;
    for (int from = 0; from < 4; ++from) {
        if (inside(from) || !inside(from + 1)) continue;
        int to = from + 1;
        while (inside(to + 1)) ++to;
        segments.push_back({from, to % 4});
    }
    return segments;
}
