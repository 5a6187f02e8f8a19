// The raycaster's sprites, in 3D: upright pictures that turn toward the eye.
#pragma once

#include "raster/model_shading.hpp"

// A clear texel writes neither colour nor depth, so billboards need no sorting.
inline void draw_billboard(Canvas& canvas, const Image& picture, vec3 foot, float side,
                           vec3 light) {
    const vec3 up(0, side, 0);
    const vec3 right = unit(cross(up, canvas.view.eye - canvas.view.target)) * (side / 2);
    const Mesh square{{foot - right, foot + right, foot + right + up, foot - right + up},
                      {{0, 1, 2}, {0, 2, 3}}};
    const std::vector<vec2> uvs = {{0, 1}, {1, 1}, {1, 0}, {0, 0}};
    const auto paint = [&](int x, int y, const ScreenTriangle& piece, vec3 weights) {
        const vec2 uv =
            interpolate(uvs, square.triangles[piece.number], true_weights(piece, weights));
        const Color texel = sample(picture, uv);
        if (texel >> 24 < 128) return;
        canvas.nearness_at(x, y) = piece.nearness_at(weights);
        canvas.image.at(x, y) = to_color(to_vector(texel) * light);
    };
    for_each_nearer_pixel(canvas, square, Faces::both, paint);
}
