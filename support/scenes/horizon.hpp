// A sky for the fast renderer to paint row by row, and a light to go with it.
#pragma once

#include <functional>

#include "image/blend.hpp"
#include "image/image.hpp"
#include "raster/light.hpp"
#include "raster/viewpoint.hpp"

inline const Light afternoon_light = {
    normalize(vec3(-1, 0.62f, 0.2f)), {0.98f, 0.82f, 0.52f}, {0.42f, 0.46f, 0.68f}};

// Its horizon follows the camera's pitch.
inline std::function<void(Color*, int)> horizon_sky(const Image& frame, const Viewpoint& view) {
    const vec3 forward = normalize(view.target - view.eye);
    const float slope = forward.y / std::max(length(vec2(forward.x, forward.z)), 0.01f);
    const float per_row = 2 / projection_matrix(view, {1, 1})[0][0] / frame.width;
    return [=, size = ivec2(frame.width, frame.height)](Color* row, int y) {
        const float up = slope + (size.y / 2.0f - y) * per_row;
        const Color haze = rgb(244, 222, 196);
        std::fill_n(row, size.x,
                    up > 0 ? blend(haze, rgb(76, 136, 220), up / (up + 0.12f))
                           : blend(haze, rgb(20, 66, 132), -up * 4));
    };
}
