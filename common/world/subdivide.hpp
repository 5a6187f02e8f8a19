// Landscapes from almost nothing: split every triangle in four, nudge the new vertices, repeat.
#pragma once

#include <algorithm>
#include <map>

#include "geometry/mesh.hpp"
#include "geometry/random.hpp"

// A new vertex halfway from a to b, raised or lowered at random: less so on a shorter edge.
inline int add_midpoint(Mesh& mesh, int a, int b, unsigned seed) {
    const float roughness = 0.17f;
    const float chance = random_at({mesh.positions.size(), 0, 0}, seed);
    const float nudge = chance * roughness * distance(mesh.positions[a], mesh.positions[b]);
    return mesh.add_vertex((mesh.positions[a] + mesh.positions[b]) / 2.0f + vec3(0, nudge, 0));
}

// `midpoint(a, b)` gives the vertex between two others.
template <typename Midpoint>
std::vector<Triangle> split_in_four(const std::vector<Triangle>& triangles, Midpoint midpoint) {
    std::vector<Triangle> quarters;
    for (const auto [a, b, c] : triangles) {
        const int ab = midpoint(a, b);
        const int bc = midpoint(b, c);
        const int ca = midpoint(c, a);
        quarters.insert(quarters.end(), {{a, ab, ca}, {ab, b, bc}, {ca, bc, c}, {ab, bc, ca}});
    }
    return quarters;
}

// Each edge's midpoint is remembered, so that the triangle on its other side gets the same one.
inline void subdivide(Mesh& mesh, unsigned seed) {
    std::map<std::pair<int, int>, int> midpoints;
    mesh.triangles = split_in_four(mesh.triangles, [&](int a, int b) {
        const std::pair<int, int> edge = std::minmax(a, b);
        if (!midpoints.contains(edge)) midpoints[edge] = add_midpoint(mesh, a, b, seed);
        return midpoints[edge];
    });
}
