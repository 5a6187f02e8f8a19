// Deferred shading: first find what each pixel shows, and then bring the lights to the pixels.
#pragma once

#include "raster/model_shading.hpp"

struct ShownPoint {
    Surface surface;
    vec3 position;
    vec3 light = vec3(0);  // gathered so far
};

// One for each pixel. Where the canvas's depth is still 0, the pixel shows nothing.
inline std::vector<ShownPoint> find_points(Canvas& canvas, const Model& model) {
    std::vector<ShownPoint> points(canvas.nearness.size());
    for (const Part& part : model) {
        const auto note = [&](int x, int y, const ScreenTriangle& piece, vec3 weights) {
            const Triangle& triangle = part.mesh.triangles[piece.number];
            const vec3 position =
                interpolate(part.mesh.positions, triangle, true_weights(piece, weights));
            canvas.nearness_at(x, y) = piece.nearness_at(weights);
            points[x + y * canvas.size.x] = {surface_at(part, piece, weights), position};
        };
        for_each_nearer_pixel(canvas, part.mesh, Faces::front, note);
    }
    return points;
}

inline void show_points(Canvas& canvas, const std::vector<ShownPoint>& points) {
    for (std::size_t i = 0; i < points.size(); ++i) {
        if (canvas.nearness[i] > 0) {
            canvas.image.pixels[i] = to_color(points[i].surface.color * points[i].light);
        }
    }
}
