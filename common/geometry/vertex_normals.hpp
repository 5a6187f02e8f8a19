// Normals at the vertices, for meshes that stand for smooth surfaces.
#pragma once

#include "geometry/normal.hpp"

// The mean of the normals around each vertex. Area vectors let large triangles count for more, so
// that a sliver, whose direction means little, does no harm.
inline std::vector<vec3> vertex_normals(const Mesh& mesh) {
    std::vector<vec3> normals(mesh.positions.size(), vec3(0));
    for (const Triangle& triangle : mesh.triangles) {
        const vec3 area = area_vector(mesh, triangle);
        for (const int vertex : triangle) normals[vertex] += area;
    }
    for (vec3& normal : normals) normal = unit(normal);
    return normals;
}
