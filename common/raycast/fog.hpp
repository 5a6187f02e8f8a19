// Things fade into the dark with distance.
#pragma once

#include "geometry/vec.hpp"
#include "image/blend.hpp"

constexpr Color fog_color = rgb(20, 20, 44);

// The fog's share of what is seen: 0 at the eye, a half at `reach`, and never quite 1.
inline float fog_at(float distance) {
    const float reach = 9;
    return distance * distance / (distance * distance + reach * reach);
}

// Walls that face north or south get a little extra, which makes corners stand out.
inline float fog_on_wall(float distance, vec2 normal) {
    const float fog = fog_at(distance);
    return fog + (1 - fog) * 0.2f * std::abs(normal.y);
}
