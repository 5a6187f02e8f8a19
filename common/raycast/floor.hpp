// The floor and the ceiling, found row by row without casting anything.
#pragma once

#include "image/texture.hpp"
#include "raycast/camera.hpp"

constexpr int floor_tile = 10;
constexpr int ceiling_tile = 11;

// A wall this far away would have its foot, or its top, on this row.
inline float floor_distance(const Camera& camera, int row) {
    const float from_horizon = std::abs(row + 0.5f - camera.height / 2.0f);
    return 0.5f * camera.focal_length / std::max(from_horizon, 0.5f);
}

// The tile repeats once per cell, so only the fraction of each coordinate matters.
inline Color floor_texel(const Image& tile, const Camera& camera, vec2 ray, float distance) {
    return sample(tile, fract(camera.position + ray * distance));
}
