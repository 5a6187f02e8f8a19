// Where a wall lands in its column of the view.
#pragma once

#include <algorithm>

#include "raycast/camera.hpp"

// A run of pixels: `first` is in it and `end` is not.
struct Span {
    int first;
    int end;
};

// Nearer walls are drawn as if they were this far, so that nothing is divided by zero.
constexpr float nearest_wall = 0.01f;

// The first pixel whose centre is at or past the edge.
inline int first_pixel_from(float edge) {
    return static_cast<int>(std::ceil(edge - 0.5f));
}

// The rows of the view that a wall covers. The eye is at half the wall's height.
inline Span wall_rows(const Camera& camera, float distance) {
    const float wall_height = camera.focal_length / std::max(distance, nearest_wall);
    const int top = first_pixel_from(std::max((camera.height - wall_height) / 2, 0.0f));
    return {top, camera.height - top};
}
