// What can be measured about a mesh.
#pragma once

#include <gtest/gtest.h>

#include <map>

#include "geometry/mesh.hpp"

inline glm::dvec3 doubled_area(const Mesh& mesh, const Triangle& triangle) {
    const glm::dvec3 a = mesh.positions[triangle[0]];
    return cross(glm::dvec3(mesh.positions[triangle[1]]) - a,
                 glm::dvec3(mesh.positions[triangle[2]]) - a);
}

// Positive if the triangles face outward.
inline double enclosed_volume(const Mesh& mesh) {
    double sum = 0;
    for (const Triangle& t : mesh.triangles) {
        sum += dot(glm::dvec3(mesh.positions[t[0]]), doubled_area(mesh, t));
    }
    return sum / 6;
}

inline double surface_area(const Mesh& mesh) {
    double sum = 0;
    for (const Triangle& triangle : mesh.triangles) sum += length(doubled_area(mesh, triangle));
    return sum / 2;
}

// How often each edge is walked from one position to another.
using EdgeCounts = std::map<std::array<float, 6>, int>;

inline EdgeCounts count_edges(const Mesh& mesh) {
    EdgeCounts counts;
    for (const Triangle& triangle : mesh.triangles) {
        for (int i = 0; i < 3; ++i) {
            const vec3 a = mesh.positions[triangle[i]];
            const vec3 b = mesh.positions[triangle[(i + 1) % 3]];
            ++counts[{a.x, a.y, a.z, b.x, b.y, b.z}];
        }
    }
    return counts;
}

// Welded by position, each edge is walked as often one way as the other, and at most `most` times.
inline testing::AssertionResult is_closed(const Mesh& mesh, int most = 1) {
    const EdgeCounts counts = count_edges(mesh);
    for (const auto& [e, count] : counts) {
        const auto back = counts.find({e[3], e[4], e[5], e[0], e[1], e[2]});
        if (count > most || back == counts.end() || back->second != count) {
            return testing::AssertionFailure() << "bad edge " << testing::PrintToString(e);
        }
    }
    return testing::AssertionSuccess();
}
