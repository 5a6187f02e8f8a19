// The second half of drawing: from triangles on the screen to coloured pixels.
#pragma once

#include "image/image.hpp"
#include "pipeline.hpp"
#include "raster/triangle.hpp"

// An image, seen from a viewpoint.
struct Canvas {
    Image& image;
    Viewpoint view;
    ivec2 size = {image.width, image.height};
    mat4 to_clip = world_to_clip(view, size);
    std::vector<float> nearness = std::vector<float>(image.pixels.size(), 0);

    float& nearness_at(int x, int y) { return nearness[x + y * size.x]; }
};

// The depth test. Calls visit(x, y, triangle, weights) where the mesh is nearer than the canvas.
template <typename Visit>
void for_each_nearer_pixel(Canvas& canvas, const Mesh& mesh, Faces faces, Visit visit) {
    project_mesh(mesh, canvas.to_clip, canvas.size, faces, [&](const ScreenTriangle& triangle) {
        for_each_covered_pixel(triangle.corners, canvas.size, [&](int x, int y, vec3 weights) {
            if (triangle.nearness_at(weights) > canvas.nearness_at(x, y))
                visit(x, y, triangle, weights);
        });
    });
}

// `shade(triangle, weights)` gives each pixel its colour. Such a function is called a shader.
template <typename Shade>
void draw_mesh(Canvas& canvas, const Mesh& mesh, Faces faces, Shade shade) {
    const auto paint = [&](int x, int y, const ScreenTriangle& triangle, vec3 weights) {
        canvas.nearness_at(x, y) = triangle.nearness_at(weights);
        canvas.image.at(x, y) = shade(triangle, weights);
    };
    for_each_nearer_pixel(canvas, mesh, faces, paint);
}
