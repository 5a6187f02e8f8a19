// Lines one pixel thick.
#pragma once

#include <algorithm>

#include "image/rectangle.hpp"

// Steps along the axis on which the line is longer, so that it has no gaps.
inline void draw_line(Image& image, vec2 from, vec2 to, Color color) {
    const int axis = std::abs(to.x - from.x) >= std::abs(to.y - from.y) ? 0 : 1;
    if (from[axis] == to[axis]) return;
    if (from[axis] > to[axis]) std::swap(from, to);

    const vec2 slope = (to - from) / (to[axis] - from[axis]);
    const vec2 size(image.width, image.height);
    const ivec2 first = round(clamp(from, vec2(0), size));
    const ivec2 end = round(clamp(to, vec2(0), size));
    for (int step = first[axis]; step < end[axis]; ++step) {
        const vec2 point = from + slope * (step + 0.5f - from[axis]);
        const ivec2 pixel = floor(clamp(point, vec2(-1), size));
        fill_rectangle(image, pixel, pixel + 1, color);
    }
}
