// Walls, floor, ceiling and sprites in one pass over the frame, on all cores.
#pragma once

#include "fast/parallel.hpp"
#include "fast/ray_rows.hpp"

inline void draw_view_by_rows(Image& view, const Camera& camera, const std::vector<Hit>& hits,
                              const PackedAtlas& atlas, const std::vector<Sprite>& sprites,
                              const PackedAtlas& sprite_atlas) {
    RayScene scene{camera, atlas, sprite_atlas, {camera, hits, atlas}};
    for (const Billboard& billboard : project_sprites(camera, sprites)) {
        scene.sprites.emplace_back(camera, hits, billboard, sprite_atlas.side);
        if (scene.sprites.back().texels.empty()) scene.sprites.pop_back();
    }
    in_parallel((view.height + 1) / 2, [&](int row) { lanes::draw_row_pair(view, row, scene); });
}
