// An endless world and everything that was ever done to it.
#pragma once

#include "world/brush.hpp"

// Samples below and above these stay as they are: rock that cannot be dug, and open sky.
constexpr int lowest_edit = 1;
constexpr int highest_edit = 30;

constexpr float farthest_walk = 29'000;  // beyond which floats are too coarse for a smooth step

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

    bool touches(ivec3 chunk_place) const {
        const ivec3 origin = chunk_place * chunk_side;
        const ivec3 away = abs(centre - clamp(centre, origin, origin + chunk_side));
        return std::max({away.x, away.y, away.z}) <= radius + 1;
    }

    bool operator==(const Stroke&) const = default;
};

struct Sculpture {
    unsigned seed;
    std::vector<Stroke> strokes = {};

    bool operator==(const Sculpture&) const = default;
};

// Visits only the samples that the stroke can reach.
inline void apply_stroke(Chunk& chunk, const Stroke& stroke) {
    const ivec3 centre = stroke.centre - chunk.origin;
    const ivec3 first = max(centre - (stroke.radius + 1), 0);
    const ivec3 last = min(centre + (stroke.radius + 1), chunk_side);
    for_each_point(first, last + 1, [&](ivec3 point) {
        float& density = chunk.samples.values[chunk.samples.index_of(point)];
        density = stroke.applied(chunk.origin + point, density);
    });
}

// The chunk as `untouched(point)` has it, and then as each stroke left it.
template <typename Density>
Chunk sculpted_chunk(const Sculpture& sculpture, ivec3 place, Density untouched) {
    Chunk chunk = make_chunk(place, untouched);
    bool is_changed = false;
    for (const Stroke& stroke : sculpture.strokes) {
        if (!stroke.touches(place)) continue;
        apply_stroke(chunk, stroke);
        is_changed = true;
    }
    if (is_changed) remesh(chunk);
    return chunk;
}
