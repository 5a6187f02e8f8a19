// A door is a thin panel across the middle of a floor cell, which slides into the wall.
#pragma once

#include <map>
#include <optional>

#include "raycast/grid_walk.hpp"

constexpr int door_tile = 12;

struct Door {
    ivec2 cell;
    int axis;       // that one walks along to go through it: 0 is x and 1 is y
    float gap = 0;  // 0 when shut, 1 when wide open
};

using Doors = std::map<std::pair<int, int>, Door>;  // by their cells

inline const Door* door_at(const Doors& doors, ivec2 cell) {
    const auto found = doors.find({cell.x, cell.y});
    return found == doors.end() ? nullptr : &found->second;
}

// A door starts to open when the player is 6 away, and is wide open at 2.
inline void open_doors_near(Doors& doors, vec2 position) {
    for (auto& [cell, door] : doors) {
        door.gap = glm::clamp((6 - distance(position, vec2(door.cell) + 0.5f)) / 4, 0.0f, 1.0f);
    }
}

inline std::optional<Hit> hit_door(const Door& door, vec2 origin, vec2 direction) {
    const int axis = door.axis;
    if (direction[axis] == 0) return std::nullopt;
    const float distance = (door.cell[axis] + 0.5f - origin[axis]) / direction[axis];
    const vec2 in_cell = origin + direction * distance - vec2(door.cell);
    const float across = in_cell[1 - axis];  // along the panel, which lies on the other axis
    if (distance < 0 || across < door.gap || across > 1) return std::nullopt;

    vec2 normal(0, 0);
    normal[axis] = direction[axis] > 0 ? -1 : 1;
    // Subtracting the gap makes the picture slide with the panel.
    return Hit{distance, door_tile, door.cell, normal, across - door.gap};
}

inline Hit cast_ray(const Map& map, const Doors& doors, vec2 origin, vec2 direction) {
    GridWalk walk{origin, direction};
    for (; map.is_floor(walk.cell); walk.step()) {
        const Door* door = door_at(doors, walk.cell);
        if (door == nullptr) continue;
        if (const std::optional<Hit> hit = hit_door(*door, origin, direction)) return *hit;
    }
    return walk.hit(map);
}
