// How much, and where, two pictures of the same size differ. Where B is wholly transparent,
// nothing is compared.
#pragma once

#include <algorithm>
#include <array>
#include <cstdlib>

#include "geometry/vec.hpp"
#include "image/image.hpp"

// The largest difference in any channel.
inline int channel_distance(Color a, Color b) {
    return std::max(
        {std::abs(red(a) - red(b)), std::abs(green(a) - green(b)), std::abs(blue(a) - blue(b))});
}

// The same, but for rounding.
inline bool is_close(Color a, Color b) {
    return a == b || channel_distance(a, b) <= 1;
}

inline int opacity(Color color) {
    return static_cast<int>(color >> 24);
}

inline bool is_transparent(Color color) {
    return opacity(color) == 0;
}

// By how much A is less opaque than B.
inline int missing_opacity(Color a, Color b) {
    return std::max(0, opacity(b) - opacity(a));
}

// A's colour is B's but for rounding, or B asks for none.
inline bool satisfies(Color a, Color b) {
    return is_transparent(b) || is_close(a, b);
}

inline ivec3 channels_of(Color color) {
    return {red(color), green(color), blue(color)};
}

struct Difference {
    std::array<long long, 256> pixels_off_by = {};
    double squared_error = 0;      // summed over all channels
    ivec2 first = ivec2(1 << 30);  // the box around the differences
    ivec2 last = ivec2(-1);

    long long pixels_beyond(int tolerance) const;
    int largest() const;
    double psnr() const;  // in decibels
    void add(const Difference& other);
};

// Opacity that A lacks counts as a difference in every channel.
Difference measure(const Image& a, const Image& b);

// A, B and a heat map of their difference, side by side. The sizes may differ.
Image side_by_side(const Image& a, const Image& b);
