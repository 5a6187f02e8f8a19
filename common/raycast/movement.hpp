// Moving a small square body, which slides along the walls that it meets.
#pragma once

#include "raycast/doors.hpp"

constexpr float body_radius = 0.25f;

inline bool is_passable(const Map& map, const Doors& doors, vec2 point) {
    const Door* door = door_at(doors, cell_of(point));
    return map.is_floor(cell_of(point)) && (door == nullptr || door->gap > 0.9f);
}

inline vec2 slide(const Map& map, const Doors& doors, vec2 position, vec2 motion) {
    // Steps shorter than the body cannot jump a wall, however fast it goes.
    const int steps = 1 + static_cast<int>(length(motion) / body_radius);
    const vec2 step = motion / static_cast<float>(steps);
    for (int n = 0; n < steps; ++n) {
        // One axis at a time: when a wall stops one, the other carries on along it.
        for (const vec2 move : {vec2(step.x, 0), vec2(0, step.y)}) {
            const vec2 ahead = sign(move) * body_radius;
            const vec2 aside(ahead.y, ahead.x);
            if (is_passable(map, doors, position + move + ahead + aside) &&
                is_passable(map, doors, position + move + ahead - aside)) {
                position += move;
            }
        }
    }
    return position;
}
