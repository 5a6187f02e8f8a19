// The part of a sculpture that is near the player, as chunks that are ready to draw.
#pragma once

#include "scenes/landscape.hpp"
#include "world/caster.hpp"
#include "world/sculpture.hpp"

constexpr int chunk_reach = 6;

struct Land {
    Sculpture sculpture;
    // These three run in step.
    std::vector<Chunk> chunks = {};
    Model model = {};
    std::vector<Caster> casters = {};

    // Generates the chunk, with every stroke that touches it, in a slot of the three lists.
    void build(std::size_t slot, ivec3 place) {
        std::vector<Stroke> near;
        std::ranges::copy_if(
            sculpture.strokes, std::back_inserter(near),
            [&](const Stroke& stroke) { return touches(stroke, place * chunk_side); });
        chunks[slot] = make_chunk(place, [&](vec3 point) {
            float density = point.y > 24 ? -9 : landscape_density(point, sculpture.seed);
            for (const Stroke& stroke : near) density = stroke.applied(point, density);
            return density;
        });
        model[slot] = painted_land(chunks[slot].open);
        // Wound backward, a mesh casts its shadow from the faces that are turned away from the sun.
        // Those are far fewer, and need no lids.
        Mesh backs = chunks[slot].open;
        for (Triangle& triangle : backs.triangles) std::swap(triangle[1], triangle[2]);
        casters[slot] = make_caster(backs);
    }

    static bool touches(const Stroke& stroke, ivec3 origin) {
        const ivec3 away = abs(stroke.centre - clamp(stroke.centre, origin, origin + chunk_side));
        return std::max({away.x, away.y, away.z}) <= stroke.radius + 1;
    }

    // A chunk's slot is its place, wrapped round. One that comes into reach takes over the slot of
    // one that has just left on the other side, so memory never grows.
    static constexpr int side = 2 * chunk_reach + 1;
    static std::size_t slot_of(ivec3 place) {
        const ivec3 wrapped = (place % side + side) % side;
        return wrapped.x + side * (wrapped.z + side * place.y);
    }

    bool has(ivec3 place) const {
        return !chunks[slot_of(place)].samples.values.empty() &&
               chunks[slot_of(place)].origin == place * chunk_side;
    }

    // Builds at most `budget` missing chunks, nearest first. Returns whether it built any.
    bool stream(vec3 around, int budget) {
        chunks.resize(side * side * 4), model.resize(chunks.size()), casters.resize(chunks.size());
        const ivec3 middle = ivec3(floor(around)) >> 3;
        int built = 0;
        for (int ring = 0; ring <= chunk_reach && built < budget; ++ring) {
            for_each_point({middle.x - ring, 0, middle.z - ring},
                           {middle.x + ring + 1, 4, middle.z + ring + 1}, [&](ivec3 place) {
                               if (built < budget && !has(place)) {
                                   build(slot_of(place), place), ++built;
                               }
                           });
        }
        return built > 0;
    }

    // After a stroke was added or taken back.
    void rebuild_around(const Stroke& stroke) {
        for (std::size_t slot = 0; slot < chunks.size(); ++slot) {
            if (touches(stroke, chunks[slot].origin)) build(slot, chunks[slot].origin / chunk_side);
        }
    }

    // Between samples the density is mixed from the eight around. What is not loaded is solid.
    bool is_rock(vec3 point) const {
        const ivec3 cube = floor(point);
        if (cube.y >= 4 * chunk_side) return false;
        if (cube.y < 0 || !has(cube >> 3)) return true;
        float density = 0;
        for (int corner = 0; corner < 8; ++corner) {
            const vec3 share = mix(1.0f - fract(point), fract(point), vec3(cube_corner(corner)));
            density += share.x * share.y * share.z *
                       chunks[slot_of(cube >> 3)].samples.at((cube & 7) + cube_corner(corner));
        }
        return density >= 0;
    }
};
