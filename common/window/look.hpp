// Looking around in 3D. A look is two angles in degrees: from +x toward +z, and down.
#pragma once

#include "window/steering.hpp"

// It stops short of straight up and down, beyond which the picture would flip over.
inline vec2 turned(vec2 look, const Input& input) {
    look += turning(input);
    return {look.x, std::clamp(look.y, -85.0f, 85.0f)};
}

inline vec3 line_of_sight(vec2 look) {
    const vec2 tilt = direction_of(look.y);
    const vec2 level = direction_of(look.x) * tilt.x;
    return {level.x, -tilt.y, level.y};
}
