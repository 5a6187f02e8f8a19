// The first half of drawing: from a mesh in the world to triangles on the screen.
#pragma once

#include "geometry/mesh.hpp"
#include "raster/edge.hpp"
#include "raster/viewpoint.hpp"

enum class Faces { front, both };

struct ScreenTriangle {
    int number;  // in its mesh
    Corners corners;
    vec3 nearness;  // z/w of each corner: 1 at the near plane, and 0 infinitely far away

    bool is_front() const { return signed_area(corners[0], corners[1], corners[2]) < 0; }

    // Unlike the distance itself, z/w changes evenly across the screen, so weights can mix it.
    float nearness_at(vec3 weights) const { return dot(weights, nearness); }
};

// Calls visit(screen triangle) for a triangle given in clip coordinates, unless it is culled.
template <typename Visit>
void project_triangle(int number, const std::array<vec4, 3>& clip, ivec2 size, Faces faces,
                      Visit visit) {
    if (!is_ahead(clip[0]) || !is_ahead(clip[1]) || !is_ahead(clip[2])) return;
    ScreenTriangle triangle{};
    triangle.number = number;
    for (int i = 0; i < 3; ++i) {
        triangle.corners[i] = snap(to_pixel(clip[i], size));
        triangle.nearness[i] = clip[i].z / clip[i].w;
    }
    if (faces == Faces::both || triangle.is_front()) visit(triangle);
}

template <typename Visit>
void project_mesh(const Mesh& mesh, const mat4& to_clip, ivec2 size, Faces faces, Visit visit) {
    std::vector<vec4> clip;  // each vertex is transformed once, however many triangles share it
    for (const vec3 position : mesh.positions) clip.push_back(to_clip * vec4(position, 1));
    for (int number = 0; number < std::ssize(mesh.triangles); ++number) {
        const auto [a, b, c] = mesh.triangles[number];
        project_triangle(number, {clip[a], clip[b], clip[c]}, size, faces, visit);
    }
}
