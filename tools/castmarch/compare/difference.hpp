// How much, and where, two pictures of the same size differ. Alpha is ignored.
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

Difference measure(const Image& a, const Image& b);

// A, B and a heat map of their difference, side by side. The sizes may differ.
Image side_by_side(const Image& a, const Image& b);
