// Flat shading: each triangle is lit once, as a whole.
#pragma once

#include "geometry/normal.hpp"
#include "image/color_vector.hpp"
#include "raster/canvas.hpp"
#include "raster/light.hpp"

inline void draw_flat(Canvas& canvas, const Mesh& mesh, std::vector<Color> colors,
                      const Light& light) {
    for (std::size_t number = 0; number < colors.size(); ++number) {
        const vec3 normal = face_normal(mesh, mesh.triangles[number]);
        colors[number] = to_color(to_vector(colors[number]) * light_on(normal, light));
    }
    draw_mesh(canvas, mesh, Faces::front,
              [&](const ScreenTriangle& triangle, vec3) { return colors[triangle.number]; });
}
