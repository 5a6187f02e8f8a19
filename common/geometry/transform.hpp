// Moving a whole mesh by a matrix.
#pragma once

#include <glm/mat3x3.hpp>
#include <glm/mat4x4.hpp>

#include "geometry/mesh.hpp"

using glm::mat3, glm::mat4;

// The mesh is copied, unless the caller is done with it and hands it over with std::move.
inline Mesh transformed(Mesh mesh, const mat4& matrix) {
    for (vec3& position : mesh.positions) position = matrix * vec4(position, 1);
    // The determinant is the factor by which volumes grow. It is negative for a mirror image, in
    // which counter-clockwise has become clockwise, and the mesh is inside out until we mend it.
    if (determinant(glm::dmat3(matrix)) < 0) {
        for (Triangle& triangle : mesh.triangles) std::swap(triangle[1], triangle[2]);
    }
    return mesh;
}
