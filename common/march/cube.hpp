// The corners and faces of a cube.
#pragma once

#include <array>

#include "geometry/vec.hpp"

// A corner's number is its coordinates read as bits: x + 2y + 4z.
inline ivec3 cube_corner(int number) {
    return {number & 1, number >> 1 & 1, number >> 2 & 1};
}

struct CubeFace {
    ivec3 outward;
    std::array<int, 4> corners;  // clockwise, seen from outside
};

constexpr std::array<CubeFace, 6> cube_faces = {{
    {{-1, 0, 0}, {0, 2, 6, 4}},
    {{+1, 0, 0}, {1, 5, 7, 3}},
    {{0, -1, 0}, {0, 4, 5, 1}},
    {{0, +1, 0}, {2, 3, 7, 6}},
    {{0, 0, -1}, {0, 1, 3, 2}},
    {{0, 0, +1}, {4, 6, 7, 5}},
}};
