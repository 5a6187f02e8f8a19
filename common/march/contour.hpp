// Contours that follow the field's values, and not just which samples are inside.
#pragma once

#include "march/crossing.hpp"
#include "march/square_cases.hpp"

// A Segment whose ends have been given their exact places. The inside is on its left.
struct PlacedSegment {
    vec2 from;
    vec2 to;
};

inline vec2 crossing_on_side(const Field& field, ivec2 square, int side, float level) {
    ivec2 a = square + square_corners[side];
    ivec2 b = square + square_corners[(side + 1) % 4];
    // The neighbour runs along this side the other way, and must round to the very same point.
    if (side >= 2) std::swap(a, b);
    return vec2(a) + vec2(b - a) * crossing(field.at(a), field.at(b), level);
}

// In a saddle the inside corners are on a diagonal. They are joined if the middle is inside too.
inline bool is_joined_saddle(const Field& field, ivec2 square, int number, float level) {
    if (number != 5 && number != 10) return false;
    float sum = 0;
    for (const ivec2 corner : square_corners) sum += field.at(square + corner);
    return sum / 4 >= level;
}

inline std::vector<PlacedSegment> contour_in_square(const Field& field, ivec2 square, float level) {
    const int number = square_case(field, square, level);
    std::vector<Segment> segments = square_segments(number);
    if (is_joined_saddle(field, square, number, level)) std::swap(segments[0].to, segments[1].to);

    std::vector<PlacedSegment> lines;
    for (const Segment segment : segments) {
        lines.push_back({crossing_on_side(field, square, segment.from, level),
                         crossing_on_side(field, square, segment.to, level)});
    }
    return lines;
}
