// Clipping: cutting off the parts of a triangle that cannot be projected.
#pragma once

#include <algorithm>
#include <array>
#include <vector>

#include "geometry/vec.hpp"

using glm::dvec4;

// A point is kept where dot(plane, point) >= 0. First comes the near plane, z <= w. The others
// stand well outside the frame, at x/w and y/w of 4, only to keep pixel coordinates in range.
constexpr float guard_band = 4;
constexpr std::array<dvec4, 5> clip_planes = {{{0, 0, -1, 1},
                                               {1, 0, 0, guard_band},
                                               {-1, 0, 0, guard_band},
                                               {0, 1, 0, guard_band},
                                               {0, -1, 0, guard_band}}};

// The same five tests in brief, for the many triangles that need no cutting.
inline bool is_kept(vec4 point) {
    return point.z <= point.w &&
           std::max(std::abs(point.x), std::abs(point.y)) < guard_band * point.w;
}

// In double, because a cut near the eye is a small difference of large numbers.
struct ClipCorner {
    dvec4 point;
    vec3 weights;  // how much of each of the uncut triangle's corners it is made of
};

using Polygon = std::vector<ClipCorner>;

// Always from the kept end, so that two triangles cut their shared edge at the very same point.
inline ClipCorner cut_edge(const ClipCorner& kept, const ClipCorner& lost, const dvec4& plane) {
    const double share = dot(plane, kept.point) / (dot(plane, kept.point) - dot(plane, lost.point));
    return {mix(kept.point, lost.point, share),
            mix(kept.weights, lost.weights, static_cast<float>(share))};
}

inline Polygon clip_polygon(const Polygon& polygon, const dvec4& plane) {
    Polygon result;
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        const ClipCorner& here = polygon[i];
        const ClipCorner& next = polygon[(i + 1) % polygon.size()];
        const bool keep_here = dot(plane, here.point) >= 0;
        const bool keep_next = dot(plane, next.point) >= 0;
        if (keep_here) result.push_back(here);
        if (keep_here && !keep_next) result.push_back(cut_edge(here, next, plane));
        if (!keep_here && keep_next) result.push_back(cut_edge(next, here, plane));
    }
    return result;
}

// What is left is convex, and may be nothing at all.
inline Polygon clip_triangle(const std::array<ClipCorner, 3>& corners) {
    for (const dvec4& plane : clip_planes) {  // most such triangles are wholly beyond one plane
        const auto is_lost = [&](const ClipCorner& corner) { return dot(plane, corner.point) < 0; };
        if (std::ranges::all_of(corners, is_lost)) return {};
    }
    Polygon polygon(corners.begin(), corners.end());
    for (const dvec4& plane : clip_planes) polygon = clip_polygon(polygon, plane);
    // Only a corner that was not a finite point can fail this.
    const auto is_sound = [](const ClipCorner& corner) {
        return corner.point.w > 0 && std::isfinite(corner.point.w);
    };
    return std::ranges::all_of(polygon, is_sound) ? polygon : Polygon();
}
