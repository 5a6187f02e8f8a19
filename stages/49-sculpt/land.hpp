// The part of a sculpture that is near the player, as chunks that are ready to draw.
#pragma once

#include "scenes/landscape.hpp"
#include "world/blocker.hpp"
#include "world/sculpture.hpp"

constexpr int chunk_reach = 6;
constexpr int chunks_across = 2 * chunk_reach + 1;
constexpr int chunks_up = 4;

// A chunk's slot is its place, wrapped round. One that comes into reach takes over the slot of one
// that has just left on the other side, so memory never grows.
inline int slot_of(ivec3 place) {
    const ivec3 wrapped = (place % chunks_across + chunks_across) % chunks_across;
    return wrapped.x + chunks_across * (wrapped.z + chunks_across * place.y);
}

// Wound backward, a mesh casts its shadow from the faces that are turned away from the sun.
inline Blocker blocker_of_backs(Mesh mesh) {
    for (Triangle& triangle : mesh.triangles) std::swap(triangle[1], triangle[2]);
    return make_blocker(mesh);
}

struct Land {
    Sculpture sculpture;
    std::vector<Stroke> undone = {};  // the strokes that a redo would bring back, the next one last
    // Each of these three has an item for each slot.
    std::vector<Chunk> chunks = std::vector<Chunk>(chunks_across * chunks_across * chunks_up);
    Model model = Model(chunks.size());
    std::vector<Blocker> blockers = std::vector<Blocker>(chunks.size());

    bool has(ivec3 place) const {
        const Chunk& chunk = chunks[slot_of(place)];
        return !chunk.samples.values.empty() && chunk.origin == place * chunk_side;
    }

    void build(ivec3 place) {
        const int slot = slot_of(place);
        chunks[slot] = sculpted_chunk(sculpture, place, [&](vec3 point) {
            // No hill is that high, so the sky is spared the cost of the noise.
            return point.y > 24 ? -9 : landscape_density(point, sculpture.seed);
        });
        model[slot] = painted_land(chunks[slot].open);
        blockers[slot] = blocker_of_backs(chunks[slot].open);
    }

    // Builds at most `budget` missing chunks, nearest first. Returns whether it built any.
    bool stream(vec3 around, int budget) {
        const ivec3 middle = ivec3(floor(around)) >> 3;
        int built = 0;
        for (int ring = 0; ring <= chunk_reach; ++ring) {
            const ivec3 first(middle.x - ring, 0, middle.z - ring);
            for_each_point(first, first + ivec3(2 * ring + 1, chunks_up, 2 * ring + 1),
                           [&](ivec3 place) {
                               if (built < budget && !has(place)) build(place), ++built;
                           });
        }
        return built > 0;
    }

    // After a stroke was added or taken back.
    void rebuild_around(const Stroke& stroke) {
        for (const Chunk& chunk : chunks) {
            const ivec3 place = chunk.origin / chunk_side;
            if (stroke.touches(place) && has(place)) build(place);
        }
    }

    // Between samples the density is mixed from the eight around. What is not loaded is solid.
    bool is_rock(vec3 point) const {
        const ivec3 cube = floor(point);
        if (cube.y >= chunks_up * chunk_side) return false;
        if (cube.y < 0 || !has(cube >> 3)) return true;
        const Volume& samples = chunks[slot_of(cube >> 3)].samples;
        float density = 0;
        for (int corner = 0; corner < 8; ++corner) {
            const vec3 share = mix(1.0f - fract(point), fract(point), vec3(cube_corner(corner)));
            density += share.x * share.y * share.z * samples.at((cube & 7) + cube_corner(corner));
        }
        return density >= 0;
    }
};
