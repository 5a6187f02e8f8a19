// The raycaster's view, drawn along rows and several pixels at once.
#pragma once

#include "fast/ray_columns.hpp"

struct RayScene {
    const Camera& camera;
    const PackedAtlas& atlas;
    const PackedAtlas& sprite_atlas;
    Columns columns;
    std::vector<SpriteColumns> sprites = {};
};

namespace lanes {
// Draws a row of the upper half, and its mirror image in the horizon: row `height - 1 - row`.
void draw_row_pair(Image& view, int row, const RayScene& scene);
}  // namespace lanes
