// Programs disagree about which way is up. These rotations take our y-up space to theirs.
#pragma once

#include "geometry/transform.hpp"

// A matrix's columns say where x, y and z go. Swapping two axes would mirror the model, so one of
// the two also changes sign.
inline mat4 turn_up_to(char axis) {
    if (axis == 'x') return mat4(mat3({0, -1, 0}, {1, 0, 0}, {0, 0, 1}));
    if (axis == 'z') return mat4(mat3({1, 0, 0}, {0, 0, 1}, {0, -1, 0}));
    return mat4(1);
}
