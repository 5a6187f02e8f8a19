// A world in chunks of 8 x 8 x 8 cubes, so that a change re-meshes only a little of it.
#pragma once

#include <map>

#include "geometry/transform.hpp"
#include "march/marching_cubes.hpp"

constexpr int chunk_side = 8;

enum class Lids { open, capped };

struct Chunk {
    ivec3 origin;
    Volume samples;  // 9 a side, the outer ones shared with the neighbours. Rock is at or above 0.
    Mesh open = {};  // its share of the world's surface
    Mesh capped = {};  // the same, with flat lids wherever its box cuts through rock

    const Mesh& mesh(Lids lids) const { return lids == Lids::open ? open : capped; }
};

using World = std::map<std::array<int, 3>, Chunk>;  // by origin / chunk_side

inline void remesh(Chunk& chunk) {
    // Marching cubes puts its lids half a sample outside the box. We pull them back onto it.
    Mesh mesh = marching_cubes(chunk.samples, 0);
    const auto in_box = [](vec3 point) { return clamp(point, vec3(0), vec3(chunk_side)); };
    const auto is_lid = [&](int vertex) {
        return in_box(mesh.positions[vertex]) != mesh.positions[vertex];
    };
    std::vector<Triangle> surface;
    for (const Triangle& triangle : mesh.triangles) {
        if (std::ranges::none_of(triangle, is_lid)) surface.push_back(triangle);
    }
    for (vec3& position : mesh.positions) position = vec3(chunk.origin) + in_box(position);
    chunk.open = {mesh.positions, surface};
    chunk.capped = std::move(mesh);
}

template <typename Density>
Chunk make_chunk(ivec3 place, Density density) {
    const ivec3 origin = place * chunk_side;
    Chunk chunk{origin, sample_volume(ivec3(chunk_side + 1),
                                      [&](vec3 point) { return density(vec3(origin) + point); })};
    remesh(chunk);
    return chunk;
}

// `count` chunks along each axis, starting at the origin.
template <typename Density>
World make_world(ivec3 count, Density density) {
    World world;
    for_each_point(ivec3(0), count, [&](ivec3 place) {
        world[{place.x, place.y, place.z}] = make_chunk(place, density);
    });
    return world;
}

// Replaces each sample from `first` to `last` by change(point, value), in every chunk that has a
// copy of it. Returns the chunks that it re-meshed. >> 3 is / 8, rounded down.
template <typename Change>
std::vector<const Chunk*> edit_samples(World& world, ivec3 first, ivec3 last, Change change) {
    std::vector<const Chunk*> touched;
    for_each_point((first - 1) >> 3, (last >> 3) + 1, [&](ivec3 place) {
        const auto found = world.find({place.x, place.y, place.z});
        if (found == world.end()) return;
        Chunk& chunk = found->second;
        for_each_point(max(first - chunk.origin, 0), min(last - chunk.origin, chunk_side) + 1,
                       [&](ivec3 point) {
                           float& value = chunk.samples.values[chunk.samples.index_of(point)];
                           value = change(vec3(chunk.origin + point), value);
                       });
        remesh(chunk);
        touched.push_back(&chunk);
    });
    return touched;
}
