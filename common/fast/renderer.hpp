// The fast rasterizer: bin the triangles, find each pixel's owner, and only then shade, once.
#pragma once

#include <functional>

#include "fast/bins.hpp"
#include "raster/light.hpp"

struct Renderer {
    Faces faces = Faces::front;
    // Paints a row before it is drawn on, while it is in the cache anyway. Otherwise it is kept.
    std::function<void(Color* row, int y)> backdrop = {};
    Binner surfaces = {};
    Binner shadows = {};

    // The same pixels as draw_model(), or with blockers, as draw_in_sunlight().
    void draw(Image& image, const Viewpoint& view, const Model& model, const Light& light,
              const std::vector<Blocker>& blockers = {});
};
