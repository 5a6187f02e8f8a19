// Maps for tests, and where a ray really ends on them.
#pragma once

#include <algorithm>
#include <cmath>

#include "helpers/dice.hpp"
#include "raycast/map.hpp"

inline Map open_field(int width, int height) {
    return {width, height, std::vector<int>(width * height, no_wall)};
}

// Walls of tile 0 all round, and on the given share of the other cells.
inline Map walled(int width, int height, float share = 0, unsigned seed = 1) {
    Map map = open_field(width, height);
    Dice dice{seed};
    for (int i = 0; i < width * height; ++i) {
        const int x = i % width;
        const int y = i / width;
        if (x == 0 || y == 0 || x == width - 1 || y == height - 1 || dice.real(0, 1) < share) {
            map.tiles[i] = 0;
        }
    }
    return map;
}

inline vec2 floor_point(const Map& map, Dice& dice) {
    while (true) {
        const vec2 point{dice.real(0, map.width), dice.real(0, map.height)};
        if (map.is_floor(floor(point))) return point;
    }
}

// Intersects the ray with every wall's square. Stretches inside one shorter than `least` are
// ignored.
inline double exact_distance(const Map& map, glm::dvec2 origin, glm::dvec2 direction,
                             double least = 0) {
    double nearest = INFINITY;
    for (int i = 0; i < map.width * map.height; ++i) {
        if (map.tiles[i] == no_wall) continue;
        const glm::dvec2 corner = ivec2(i % map.width, i / map.width);
        const glm::dvec2 a = (corner - origin) / direction;
        const glm::dvec2 b = (corner + 1.0 - origin) / direction;
        const double enters = std::max(min(a, b).x, min(a, b).y);
        const double leaves = std::min(max(a, b).x, max(a, b).y);
        if (enters >= 0 && leaves - enters >= least) nearest = std::min(nearest, enters);
    }
    return nearest;
}
