// A sky for the fast renderer to paint row by row, and a line of text at the top of the frame.
#pragma once

#include <functional>

#include "image/blend.hpp"
#include "raster/viewpoint.hpp"
#include "scenes/sketch.hpp"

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

inline void draw_headline(Image& frame, const std::string& text) {
    const float height = std::min(frame.height / 44.0f, frame.width / (text.size() + 4.0f));
    draw_on_plate(frame, {frame.width / 2.0f, 2.2f * height}, height, text);
}
