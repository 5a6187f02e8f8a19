// uv coordinates for a part that has none, for file formats and shaders that need them.
#pragma once

#include <map>

#include "geometry/model.hpp"

// Triplanar mapping without the blend: each triangle takes the one side that faces it best. A
// vertex is repeated for each side that uses it. The texture repeats every `size` units.
inline Part box_mapped(const Part& part, float size) {
    Part mapped{.mesh = {}, .color = part.color, .texture = part.texture};
    std::vector<ivec3> copies(part.mesh.positions.size(), ivec3(-1));
    for (Triangle triangle : part.mesh.triangles) {
        const vec3 facing = abs(area_vector(part.mesh, triangle));
        const int axis = facing.y > std::max(facing.x, facing.z) ? 1 : facing.x > facing.z ? 0 : 2;
        for (int& vertex : triangle) {
            int& copy = copies[vertex][axis];
            if (copy < 0) {
                const vec3 p = part.mesh.positions[vertex];
                copy = mapped.mesh.add_vertex(p);
                mapped.uvs.push_back(vec2(axis == 0 ? p.z : p.x, axis == 1 ? p.z : -p.y) / size);
                if (!part.normals.empty()) mapped.normals.push_back(part.normals[vertex]);
                if (!part.colors.empty()) mapped.colors.push_back(part.colors[vertex]);
            }
            vertex = copy;
        }
        mapped.mesh.triangles.push_back(triangle);
    }
    return mapped;
}
