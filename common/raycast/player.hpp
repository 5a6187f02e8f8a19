// Who is looking, from where, and which way.
#pragma once

#include "geometry/vec.hpp"

struct Player {
    vec2 position;  // in cells: (2.5, 0.5) is the middle of the top row's third cell
    float heading;  // in degrees, turning from +x toward +y
};

inline ivec2 cell_of(vec2 point) {
    return floor(point);
}
