// Casting rays at contour lines. The Hit is the same, so all the drawing code still works.
#pragma once

#include <optional>

#include "march/contour.hpp"
#include "raycast/grid_walk.hpp"

constexpr float rock_level = 0.5f;

// Positive if the point is to the right of the ray, and negative to its left.
inline float side_of_ray(vec2 origin, vec2 direction, vec2 point) {
    return direction.x * (point.y - origin.y) - direction.y * (point.x - origin.x);
}

// Two lines that share an end compute the same side for it, so a ray cannot miss them both.
inline std::optional<Hit> hit_line(const PlacedSegment& line, vec2 origin, vec2 direction) {
    const float from = side_of_ray(origin, direction, line.from);
    const float to = side_of_ray(origin, direction, line.to);
    // Seen from the open side, a line runs from left to right.
    if (from > 0 || to < 0 || from == to) return std::nullopt;

    const vec2 run = line.to - line.from;
    const vec2 point = line.from + run * (from / (from - to));
    // Measured in rays, as in every cast: how many times `direction` fits into the way
    // there.
    const float distance = dot(point - origin, direction) / dot(direction, direction);
    if (distance < 0) return std::nullopt;

    // The texture follows the axis that the wall is closest to, and so carries on across joints.
    const vec2 normal = normalize(vec2(-run.y, run.x));
    const vec2 face =
        std::abs(run.x) > std::abs(run.y) ? vec2(0, sign(normal).y) : vec2(sign(normal).x, 0);
    return Hit{distance, no_wall, cell_of(point), normal, along_face(point, face)};
}

// The tile of the first wall among a square's four corners.
inline int tile_of_square(const Map& map, ivec2 square) {
    for (const ivec2 corner : square_corners) {
        if (map.tile_at(square + corner) != no_wall) return map.tile_at(square + corner);
    }
    return no_wall;
}

// Squares lie between samples, so there is one more of them each way, starting at -1.
inline bool is_square_of(const Map& map, ivec2 square) {
    return square.x >= -1 && square.y >= -1 && square.x < map.width && square.y < map.height;
}

inline Hit cast_ray(const Map& map, const Field& field, vec2 position, vec2 direction) {
    const vec2 origin = position - 0.5f;  // sample (0, 0) is the middle of cell (0, 0)
    GridWalk walk{origin, direction};
    for (; is_square_of(map, walk.cell); walk.step()) {
        std::optional<Hit> nearest;
        for (const PlacedSegment& line : contour_in_square(field, walk.cell, rock_level)) {
            const std::optional<Hit> hit = hit_line(line, origin, direction);
            if (hit && (!nearest || hit->distance < nearest->distance)) nearest = hit;
        }
        if (!nearest) continue;
        nearest->tile = tile_of_square(map, walk.cell);
        return *nearest;
    }
    return walk.hit(map);
}
