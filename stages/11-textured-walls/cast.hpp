// Casting a ray: slide along it in small steps until the floor ends.
#pragma once

#include "raycast/hit.hpp"
#include "raycast/map.hpp"
#include "raycast/player.hpp"

inline Hit cast_ray(const Map& map, vec2 origin, vec2 direction, float step = 0.05f) {
    step /= length(direction);  // a longer ray must not take longer strides
    // Off the map there is no floor, so this ends. Counting keeps rounding errors from adding up.
    for (int steps = 1;; ++steps) {
        const float distance = steps * step;
        const vec2 point = origin + direction * distance;
        const ivec2 cell = cell_of(point);
        if (map.is_floor(cell)) continue;

        // The face that was hit is the one toward the cell of the step before. If that step crossed
        // a
        // corner, `back` is diagonal, and we take the face that has floor in front of it.
        const ivec2 back = cell_of(origin + direction * ((steps - 1) * step)) - cell;
        const vec2 normal =
            map.is_floor(cell + ivec2(back.x, 0)) ? vec2(back.x, 0) : vec2(0, back.y);
        return {distance, map.tile_at(cell), cell, normal, along_face(point, normal)};
    }
}
