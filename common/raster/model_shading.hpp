// One shader for whatever a part has: normals, vertex colours, a texture, or none of them.
#pragma once

#include "geometry/interpolate.hpp"
#include "geometry/model.hpp"
#include "image/color_vector.hpp"
#include "raster/canvas.hpp"
#include "raster/light.hpp"
#include "raster/perspective.hpp"

// What a pixel shows, before any light falls on it.
struct Surface {
    vec3 color;
    vec3 normal;
};

inline Surface surface_at(const Part& part, const ScreenTriangle& piece, vec3 screen_weights) {
    const Triangle& triangle = part.mesh.triangles[piece.number];
    const vec3 weights = true_weights(piece, screen_weights);
    vec3 color = part.color;
    if (!part.colors.empty()) color *= interpolate(part.colors, triangle, weights);
    if (part.texture) {
        color *=
            to_vector(sample_repeating(*part.texture, interpolate(part.uvs, triangle, weights)));
    }
    const vec3 normal = part.normals.empty() ? face_normal(part.mesh, triangle)
                                             : unit(interpolate(part.normals, triangle, weights));
    // Real models have thin sheets and careless winding, so a back is lit like a front.
    return {color, piece.is_front() ? normal : -normal};
}

inline Color lit(const Surface& surface, const Light& light) {
    return to_color(surface.color * light_on(surface.normal, light));
}

inline void draw_model(Canvas& canvas, const Model& model, Faces faces, const Light& light) {
    for (const Part& part : model) {
        draw_mesh(canvas, part.mesh, faces, [&](const ScreenTriangle& piece, vec3 weights) {
            return lit(surface_at(part, piece, weights), light);
        });
    }
}
