// Edge functions: on which side of a line is a pixel? In integers, so that the answer is exact.
#pragma once

#include <array>
#include <cstdint>

#include "geometry/vec.hpp"

constexpr int subpixels = 256;

// A triangle's corners, in 256ths of a pixel.
using Corners = std::array<ivec2, 3>;

// Within a million pixels of the frame, no product below can overflow 64 bits.
inline ivec2 snap(vec2 pixel) {
    const vec2 fine = clamp(pixel, -1e6f, 1e6f) * vec2(subpixels);
    return {std::rint(fine.x), std::rint(fine.y)};
}

// Twice the area of the triangle a, b, c: positive if it runs clockwise on the screen.
inline std::int64_t signed_area(ivec2 a, ivec2 b, ivec2 c) {
    return std::int64_t{b.x - a.x} * (c.y - a.y) - std::int64_t{b.y - a.y} * (c.x - a.x);
}

// signed_area(a, b, pixel centre), written as the linear function of the pixel that it is.
struct Edge {
    std::int64_t at_origin;
    std::int64_t per_x;
    std::int64_t per_y;

    Edge(ivec2 a, ivec2 b)
        : at_origin(signed_area(a, b, ivec2(subpixels / 2))),
          per_x(std::int64_t{a.y - b.y} * subpixels),
          per_y(std::int64_t{b.x - a.x} * subpixels) {}

    std::int64_t at(int x, int y) const { return at_origin + per_x * x + per_y * y; }

    // The least value that counts as inside. A centre exactly on an edge, at 0, belongs to the
    // triangle for which this is a left or a top edge, and so not to its neighbour.
    int threshold() const { return per_x > 0 || (per_x == 0 && per_y > 0) ? 0 : 1; }
};

// Edge i lies opposite corner i, and is positive toward it whichever way the corners run.
inline std::array<Edge, 3> inward_edges(const Corners& corners) {
    const auto [a, b, c] = corners;
    if (signed_area(a, b, c) > 0) return {Edge(b, c), Edge(c, a), Edge(a, b)};
    return {Edge(c, b), Edge(a, c), Edge(b, a)};
}
