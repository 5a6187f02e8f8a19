// Walls, floor, ceiling and sprites in one pass over the frame, on all cores.
#pragma once

#include <tbb/parallel_invoke.h>

#include "fast/parallel.hpp"
#include "fast/ray_rows.hpp"

// Each row is finished in a small buffer, which stays in the nearest cache, and then copied out.
// `overlay` draws on the top third of the view, and runs while other threads are still below it.
template <typename Overlay>
void draw_view_by_rows(Image& view, const Camera& camera, const std::vector<Hit>& hits,
                       const PackedAtlas& atlas, const std::vector<Sprite>& sprites,
                       const PackedAtlas& sprite_atlas, Overlay overlay) {
    const Columns columns(camera, hits, atlas);
    std::vector<SpriteColumns> seen;
    for (const Billboard& billboard : project_sprites(camera, sprites)) {
        if (seen.emplace_back(camera, hits, billboard, sprite_atlas.side).rows.end == 0) {
            seen.pop_back();
        }
    }
    const auto draw_row = [&](int row) {
        thread_local std::vector<Color> pixels;
        pixels.resize(view.width + row_padding);
        fill_row(pixels.data(), camera, row, columns, atlas);
        for (const SpriteColumns& sprite : seen) {
            if (row >= sprite.rows.first && row < sprite.rows.end) {
                add_billboard(pixels.data(), camera, row, sprite, sprite_atlas);
            }
        }
        std::copy_n(pixels.begin(), view.width, &view.at(0, row));
    };
    const int third = view.height / 3;
    const auto draw_top = [&] {
        in_parallel(third, draw_row);
        overlay();
    };
    tbb::parallel_invoke(
        [&] { in_parallel(view.height - third, [&](int i) { draw_row(third + i); }); }, draw_top);
}
