// Marching cubes: the surface where a volume passes through a level, as one closed mesh.
#pragma once

#include <unordered_map>

#include "geometry/mesh.hpp"
#include "march/crossing.hpp"
#include "march/cube_cases.hpp"
#include "march/volume.hpp"

// A `static` variable is set only once, here by a lambda that the final () calls on the spot.
inline const std::vector<std::vector<CubeTriangle>>& case_table() {
    static const auto table = [] {
        std::vector<std::vector<CubeTriangle>> cases(256);
        for (int number = 0; number < 256; ++number) cases[number] = cube_triangles(number);
        return cases;
    }();
    return table;
}

// A cube is named by its lowest corner.
inline int cube_case(const Volume& volume, ivec3 cube, float level) {
    int number = 0;
    for (int corner = 0; corner < 8; ++corner) {
        if (volume.at(cube + cube_corner(corner)) >= level) number += 1 << corner;
    }
    return number;
}

inline vec3 crossing_between(const Volume& volume, ivec3 a, ivec3 b, float level) {
    return vec3(a) + vec3(b - a) * crossing(volume.at(a), volume.at(b), level);
}

// Four cubes meet at an edge. All know it by its midpoint, doubled to be whole, as one number.
inline std::int64_t edge_key(ivec3 a, ivec3 b) {
    const ivec3 doubled = a + b + 2;
    return doubled.x + (std::int64_t{doubled.y} << 20) + (std::int64_t{doubled.z} << 40);
}

// The cubes start at -1, outside the volume, so that the surface is closed at the border too.
inline Mesh marching_cubes(const Volume& volume, float level) {
    Mesh mesh;
    std::unordered_map<std::int64_t, int> vertices;  // by the edge that each lies on
    for_each_point(ivec3(-1), volume.size, [&](ivec3 cube) {
        // Only to save memory: a new layer of cubes forgets the edges below its own floor.
        if (cube.x == -1 && cube.y == -1) {
            const std::int64_t first_needed = edge_key(cube, cube);
            std::erase_if(vertices, [=](const auto& entry) { return entry.first < first_needed; });
        }
        const auto vertex_on = [&](CubeEdge edge) {
            const ivec3 a = cube + cube_corner(edge.first);
            const ivec3 b = cube + cube_corner(edge.second);
            // try_emplace finds the key's entry, or makes it, and says which.
            const auto [entry, is_new] = vertices.try_emplace(edge_key(a, b));
            if (is_new) entry->second = mesh.add_vertex(crossing_between(volume, a, b, level));
            return entry->second;
        };
        for (const CubeTriangle& edges : case_table()[cube_case(volume, cube, level)]) {
            mesh.triangles.push_back(
                {vertex_on(edges[0]), vertex_on(edges[1]), vertex_on(edges[2])});
        }
    });
    return mesh;
}
