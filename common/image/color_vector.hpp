// Colours as vectors, for arithmetic: each channel runs from 0 to 1.
#pragma once

#include "geometry/vec.hpp"
#include "image/color.hpp"

inline vec3 to_vector(Color color) {
    return vec3(red(color), green(color), blue(color)) * (1.0f / 255);
}

// Clamps what is out of range. A NaN fails both comparisons, and becomes 0.
inline int to_byte(float channel) {
    return channel >= 1 ? 255 : channel > 0 ? static_cast<int>(std::rint(channel * 255)) : 0;
}

inline Color to_color(vec3 color) {
    return rgb(to_byte(color.r), to_byte(color.g), to_byte(color.b));
}
