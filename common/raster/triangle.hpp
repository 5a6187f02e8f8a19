// The rasterizer's core: which pixels does a triangle cover? It draws nothing itself.
#pragma once

#include <algorithm>

#include "raster/edge.hpp"

// A rectangle of pixels, `first` and `last` included.
struct PixelBox {
    ivec2 first;
    ivec2 last;
};

// The frame's pixels whose centres lie in the box around the corners. Pixel n's centre is at
// 256 n + 128, and >> 8 divides by 256, rounding down. Adding 255 first rounds up instead.
inline PixelBox box_around(const Corners& corners, ivec2 frame_size) {
    const auto [a, b, c] = corners;
    return {max((min(a, min(b, c)) - 128 + 255) >> 8, 0),
            min((max(a, max(b, c)) - 128) >> 8, frame_size - 1)};
}

// A thin triangle fills little of its box, so we skip to where its edges cross the row.
inline PixelBox narrow_to_row(const PixelBox& box, const std::array<Edge, 3>& edges, int y) {
    std::int64_t first = box.first.x;
    std::int64_t last = box.last.x;
    for (const Edge& edge : edges) {
        if (edge.per_x > 0) first = std::max(first, -edge.at(0, y) / edge.per_x);
        if (edge.per_x < 0) last = std::min(last, -edge.at(0, y) / edge.per_x);
    }
    return first <= last ? PixelBox{{first, y}, {last, y}} : PixelBox{{1, y}, {0, y}};
}

// Calls visit(x, y, weights). The three weights add up to 1, and say how near each corner is.
template <typename Visit>
void for_each_covered_pixel(const Corners& corners, ivec2 frame_size, Visit visit) {
    const std::int64_t area = std::abs(signed_area(corners[0], corners[1], corners[2]));
    if (area == 0) return;
    const float per_area = 1.0f / area;
    const std::array<Edge, 3> edges = inward_edges(corners);
    const PixelBox box = box_around(corners, frame_size);
    for (int y = box.first.y; y <= box.last.y; ++y) {
        const PixelBox row = narrow_to_row(box, edges, y);
        for (int x = row.first.x; x <= row.last.x; ++x) {
            const std::array areas = {edges[0].at(x, y), edges[1].at(x, y), edges[2].at(x, y)};
            if (areas[0] >= edges[0].threshold() && areas[1] >= edges[1].threshold() &&
                areas[2] >= edges[2].threshold()) {
                visit(x, y, vec3(areas[0], areas[1], areas[2]) * per_area);
            }
        }
    }
}
