// An endless world and everything that was ever done to it.
#pragma once

#include "world/brush.hpp"

// Samples below and above these stay as they are: rock that cannot be dug, and open sky.
constexpr int lowest_edit = 1;
constexpr int highest_edit = 30;

// Whole numbers, so that saving loses nothing.
struct Stroke {
    ivec3 centre;
    int radius;
    bool builds;
    bool is_block;

    Brush brush() const { return {centre, radius + 0.4f, builds}; }

    float applied(vec3 point, float density) const {
        const vec3 away = abs(point - vec3(centre));
        const float farthest = std::max({away.x, away.y, away.z});
        if (farthest > radius + 1 || point.y < lowest_edit || point.y > highest_edit) {
            return density;
        }
        if (!is_block) return brush().applied(point, density);
        return farthest >= radius ? density
               : builds           ? std::max(density, 1.0f)
                                  : std::min(density, -1.0f);
    }

    bool operator==(const Stroke&) const = default;
};

struct Sculpture {
    unsigned seed;
    std::vector<Stroke> strokes = {};
};
