// A model, as files describe it: parts, each a mesh with one material.
#pragma once

#include <memory>

#include "geometry/normal.hpp"
#include "geometry/transform.hpp"
#include "image/image.hpp"

struct Part {
    Mesh mesh;
    // One for each vertex, or none at all.
    std::vector<vec3> normals = {};
    std::vector<vec3> colors = {};
    std::vector<vec2> uvs = {};
    // The material. A shared_ptr lets many parts use one texture. A part with a texture has uvs.
    vec3 color = vec3(1);
    std::shared_ptr<const Image> texture = nullptr;
};

using Model = std::vector<Part>;

// A normal must stay at right angles to its surface, so it cannot be stretched along with it. The
// cross products of the matrix's columns say where the normals of the three axis planes go.
inline Part transformed(Part part, const mat4& matrix) {
    const vec3 x = matrix[0];
    const vec3 y = matrix[1];
    const vec3 z = matrix[2];
    const mat3 for_normals = mat3(cross(y, z), cross(z, x), cross(x, y)) / dot(x, cross(y, z));
    for (vec3& normal : part.normals) normal = unit(for_normals * normal);
    part.mesh = transformed(std::move(part.mesh), matrix);
    return part;
}
