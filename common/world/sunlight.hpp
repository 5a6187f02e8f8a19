// A model under the sun, with shadows.
#pragma once

#include "raster/model_shading.hpp"
#include "world/shadows.hpp"

inline Light without_sun(const Light& light) {
    return {light.toward, vec3(0), light.ambient};
}

// Draws it once in the sun and once in the shade. The stencil picks one for each pixel.
inline void draw_in_sunlight(Image& image, const Viewpoint& view, const Model& model,
                             const std::vector<Blocker>& blockers, const Light& light) {
    Image shade = image;
    Canvas in_sun{image, view};
    Canvas in_shade{shade, view};
    draw_model(in_sun, model, Faces::front, light);
    draw_model(in_shade, model, Faces::front, without_sun(light));
    const std::vector<int> stencil = count_shadows(in_sun, blockers, vec4(light.toward, 0));
    for (std::size_t i = 0; i < stencil.size(); ++i) {
        if (stencil[i] != 0) image.pixels[i] = shade.pixels[i];
    }
}
