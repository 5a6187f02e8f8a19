// Digging and building with a ball.
#pragma once

#include "world/chunks.hpp"

struct Brush {
    vec3 centre;
    float radius;
    bool builds;

    // The samples that decide where the ball's surface lies.
    ivec3 first() const { return floor(centre - radius); }
    ivec3 last() const { return ceil(centre + radius); }

    float applied(vec3 point, float density) const {
        const float ball = radius - distance(point, centre);
        return builds ? std::max(density, ball) : std::min(density, -ball);
    }
};

inline std::vector<const Chunk*> apply_brush(World& world, const Brush& brush) {
    return edit_samples(world, brush.first(), brush.last(),
                        [&](vec3 point, float density) { return brush.applied(point, density); });
}
