// A mesh that casts shadows, and the volume of space that it darkens.
#pragma once

#include <map>

#include "geometry/normal.hpp"

struct Blocker {
    Mesh mesh;
    std::vector<ivec3> across;  // for each edge of each triangle: the one on its other side, or -1
};

// Edges are matched by position, because a vertex may be repeated for its normals or uvs.
inline Blocker make_blocker(const Mesh& mesh) {
    Blocker blocker{mesh, std::vector<ivec3>(mesh.triangles.size(), ivec3(-1))};
    std::map<std::array<float, 6>, ivec2> unmatched;  // an edge's ends, to its triangle and side
    for (int number = 0; number < std::ssize(mesh.triangles); ++number) {
        for (int side = 0; side < 3; ++side) {
            const vec3 a = mesh.positions[mesh.triangles[number][side]];
            const vec3 b = mesh.positions[mesh.triangles[number][(side + 1) % 3]];
            if (const auto other = unmatched.extract({b.x, b.y, b.z, a.x, a.y, a.z})) {
                blocker.across[number][side] = other.mapped()[0];
                blocker.across[other.mapped()[0]][other.mapped()[1]] = number;
            } else {
                unmatched[{a.x, a.y, a.z, b.x, b.y, b.z}] = {number, side};
            }
        }
    }
    return blocker;
}

// A light is a point, (x, y, z, 1), or a direction toward the sun, (x, y, z, 0).
inline vec3 away_from(vec4 light, vec3 point) {
    return point * light.w - vec3(light);
}

// Calls visit(a, b, c) for each triangle of a closed, outward-facing surface around the shadow.
template <typename Visit>
void for_each_shadow_triangle(const Blocker& blocker, vec4 light, Visit visit) {
    const Mesh& mesh = blocker.mesh;
    std::vector<bool> is_lit;
    for (const Triangle& triangle : mesh.triangles) {
        is_lit.push_back(
            dot(area_vector(mesh, triangle), away_from(light, mesh.positions[triangle[0]])) < 0);
    }
    // The shadow starts just behind the lit faces, so that they are not in it, and never ends.
    const auto end = [&](int vertex) { return vec4(away_from(light, mesh.positions[vertex]), 0); };
    const auto start = [&](int vertex) {
        return vec4(mesh.positions[vertex] + 0.03f * unit(end(vertex)), 1);
    };
    const bool spreads = light.w != 0;  // the sun's shadows all end in one point
    for (int number = 0; number < std::ssize(mesh.triangles); ++number) {
        if (!is_lit[number]) continue;
        const Triangle& triangle = mesh.triangles[number];
        visit(start(triangle[0]), start(triangle[1]), start(triangle[2]));
        if (spreads) visit(end(triangle[2]), end(triangle[1]), end(triangle[0]));
        for (int side = 0; side < 3; ++side) {
            const int neighbour = blocker.across[number][side];
            if (neighbour >= 0 && is_lit[neighbour]) continue;  // not on the silhouette
            const int a = triangle[side];
            const int b = triangle[(side + 1) % 3];
            visit(start(b), start(a), end(a));
            if (spreads) visit(start(b), end(a), end(b));
        }
    }
}
