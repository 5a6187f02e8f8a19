// The first half of drawing: from a mesh in the world to triangles on the screen.
#pragma once

#include "geometry/mesh.hpp"
#include "raster/clip.hpp"
#include "raster/edge.hpp"
#include "raster/viewpoint.hpp"

enum class Faces { front, both };

struct ScreenTriangle {
    int number;  // in its mesh
    Corners corners;
    vec3 nearness;          // z/w of each corner: 1 at the near plane, and 0 infinitely far away
    mat3 to_whole_weights;  // column i: the weights of corner i in the triangle that this was cut
                            // from

    bool is_front() const { return signed_area(corners[0], corners[1], corners[2]) < 0; }

    // Unlike the distance itself, z/w changes evenly across the screen, so weights can mix it.
    float nearness_at(vec3 weights) const { return dot(weights, nearness); }
};

inline ScreenTriangle to_screen(int number, const std::array<ClipCorner, 3>& clip, ivec2 size) {
    ScreenTriangle triangle{};
    triangle.number = number;
    for (int i = 0; i < 3; ++i) {
        const vec4 point = clip[i].point;
        triangle.corners[i] = snap(to_pixel(point, size));
        triangle.nearness[i] = point.z / point.w;
        triangle.to_whole_weights[i] = clip[i].weights;
    }
    return triangle;
}

// Calls visit(screen triangle) for each piece of a triangle that is given in clip coordinates.
template <typename Visit>
void project_triangle(int number, const std::array<vec4, 3>& clip, ivec2 size, Faces faces,
                      Visit visit) {
    const auto send = [&](const std::array<ClipCorner, 3>& piece) {
        const ScreenTriangle triangle = to_screen(number, piece, size);
        if (faces == Faces::both || triangle.is_front()) visit(triangle);
    };
    const std::array<ClipCorner, 3> whole = {
        {{clip[0], {1, 0, 0}}, {clip[1], {0, 1, 0}}, {clip[2], {0, 0, 1}}}};
    if (is_kept(clip[0]) && is_kept(clip[1]) && is_kept(clip[2])) return send(whole);

    const Polygon polygon = clip_triangle(whole);
    for (std::size_t i = 2; i < polygon.size(); ++i) send({polygon[0], polygon[i - 1], polygon[i]});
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
