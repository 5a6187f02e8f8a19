// Which way a triangle faces.
#pragma once

#include "geometry/mesh.hpp"

// Points out of the triangle's front, and is twice as long as the triangle's area.
inline vec3 area_vector(const Mesh& mesh, const Triangle& triangle) {
    const vec3 corner = mesh.positions[triangle[0]];
    return cross(mesh.positions[triangle[1]] - corner, mesh.positions[triangle[2]] - corner);
}

// Like normalize(), but a vector of no length stays as it is instead of becoming NaN.
inline vec3 unit(vec3 vector) {
    const float size = length(vector);
    return size > 0 ? vector / size : vector;
}

inline vec3 face_normal(const Mesh& mesh, const Triangle& triangle) {
    return unit(area_vector(mesh, triangle));
}
