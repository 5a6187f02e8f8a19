// Following a ray from one grid line to the next, so that it visits exactly the cells it crosses.
#pragma once

#include <limits>

#include "raycast/hit.hpp"
#include "raycast/map.hpp"
#include "raycast/player.hpp"

struct GridWalk {
    vec2 origin;
    vec2 direction;
    ivec2 cell = cell_of(origin);
    float distance = 0;    // at which the ray entered `cell`
    vec2 normal = {0, 0};  // of the side that it entered by
    vec2 exits = {exit_along(0), exit_along(1)};

    // The distance to the cell's far side along an axis: 0 is x and 1 is y.
    float exit_along(int axis) const {
        if (direction[axis] == 0) return std::numeric_limits<float>::infinity();
        const int line = direction[axis] > 0 ? cell[axis] + 1 : cell[axis];
        return (line - origin[axis]) / direction[axis];
    }

    // Crosses the nearer line only, even at a corner, so no ray slips between diagonal walls.
    void step() { exits.x <= exits.y ? cross(0) : cross(1); }

    void cross(int axis) {
        const int sign = direction[axis] > 0 ? 1 : -1;
        distance = exits[axis];
        cell[axis] += sign;
        exits[axis] = exit_along(axis);
        normal = axis == 0 ? vec2(-sign, 0) : vec2(0, -sign);
    }

    Hit hit(const Map& map) const {
        const vec2 point = origin + direction * distance;
        return {distance, map.tile_at(cell), cell, normal, along_face(point, normal)};
    }
};

inline Hit cast_ray(const Map& map, vec2 origin, vec2 direction) {
    GridWalk walk{origin, direction};
    while (map.is_floor(walk.cell)) walk.step();
    return walk.hit(map);
}
