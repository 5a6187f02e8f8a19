// Highway compiles the middle of this file once for each instruction set, and picks at run time.
#include "fast/ray_rows.hpp"

#include "raycast/floor.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "fast/ray_rows.cpp"
#include <hwy/foreach_target.h>

#include "fast/texel_lanes.hpp"

HWY_BEFORE_NAMESPACE();
namespace lanes::HWY_NAMESPACE {

// Each pixel's place in the atlas. Both rows are wall in the same columns, and elsewhere they show
// the same spot of the ceiling and the floor.
void find_texels(int* upper, int* lower, int row, const RayScene& scene) {
    const Camera camera = scene.camera;
    const Columns& columns = scene.columns;
    const int side = scene.atlas.side;
    const Floats distance = Set(floats, floor_distance(camera, row));
    const Floats from_horizon = Set(floats, camera.height / 2.0f - (row + 0.5f));
    const Ints ceiling = Set(ints, scene.atlas.start_of(ceiling_tile));
    const Ints floor = Set(ints, scene.atlas.start_of(floor_tile));
    for (int x = 0; x < camera.width; x += lane_count) {
        const auto is_floor = Set(ints, row) < LoadU(ints, &columns.top[x]);
        Ints above = ceiling;
        Ints below = floor;
        if (!AllFalse(ints, is_floor)) {
            const Floats u =
                Set(floats, camera.position.x) + LoadU(floats, &columns.ray_x[x]) * distance;
            const Floats v =
                Set(floats, camera.position.y) + LoadU(floats, &columns.ray_y[x]) * distance;
            const Ints spot = texel_numbers(u - Floor(u), side) +
                              texel_numbers(v - Floor(v), side) * Set(ints, side);
            above += spot;
            below += spot;
        }
        if (!AllTrue(ints, is_floor)) {
            const Floats offset = from_horizon * LoadU(floats, &columns.units_per_pixel[x]);
            const auto on_wall = [&](Floats down) HWY_ATTR {
                return LoadU(ints, &columns.top_texel[x]) +
                       texel_numbers(down, side) * Set(ints, side);
            };
            above = IfThenElse(is_floor, above, on_wall(Set(floats, 0.5f) - offset));
            below = IfThenElse(is_floor, below, on_wall(Set(floats, 0.5f) + offset));
        }
        StoreU(above, ints, upper + x);
        StoreU(below, ints, lower + x);
    }
}

void paint(Color* pixels, const int* indices, int row, const RayScene& scene) {
    const Color* const texels = scene.atlas.texels.data();
    const int* const top = scene.columns.top.data();
    const int* const wall_fog = scene.columns.fog.data();
    const Ints floor_fog = Set(ints, to_256ths(fog_at(floor_distance(scene.camera, row))));
    for (int x = 0, width = scene.camera.width; x < width; x += lane_count) {
        const Ints fog =
            IfThenElse(Set(ints, row) < LoadU(ints, top + x), floor_fog, LoadU(ints, wall_fog + x));
        StoreU(blend(fetch(texels, indices + x), Set(colors, fog_color), fog), colors, pixels + x);
    }
}

// One row of the sprites stage's draw_billboard().
void add_sprite(Color* pixels, int row, const SpriteColumns& sprite, const RayScene& scene) {
    const PackedAtlas& atlas = scene.sprite_atlas;
    const int down =
        texel_number(down_wall(scene.camera, sprite.billboard.distance, row), atlas.side);
    const Color* const texels =
        &atlas.texels[atlas.start_of(sprite.billboard.tile) + down * atlas.side];
    const Span solid = sprite.solid_columns({texels, texels + atlas.side});
    const Ints fog = Set(ints, to_256ths(fog_at(sprite.billboard.distance)));
    for (int x = solid.first / lane_count * lane_count; x < solid.end; x += lane_count) {
        const int* const across = &sprite.texels[x];
        const Colors texel = fetch(texels, across);
        const Ints alpha =
            IfThenZeroElse(LoadU(ints, across) < Zero(ints), BitCast(ints, ShiftRight<24>(texel)));
        const Ints opacity = IfThenElse(alpha == Set(ints, 255), Set(ints, 256), alpha);
        StoreU(blend(LoadU(colors, pixels + x), blend(texel, Set(colors, fog_color), fog), opacity),
               colors, pixels + x);
    }
}

void draw_row_pair(Image& view, int row, const RayScene& scene) {
    // Each thread has its own, and keeps them from call to call, which saves allocating them.
    thread_local std::vector<int> above, below;
    thread_local std::vector<Color> spare;
    for (auto* indices : {&above, &below}) indices->resize(view.width + lane_count);
    spare.resize(view.width + lane_count);
    find_texels(above.data(), below.data(), row, scene);

    const auto finish = [&](int y, const int* indices) HWY_ATTR {
        // A last vector that hung over the edge would spoil the next row.
        const bool fits = view.width % lane_count == 0;
        Color* const pixels = fits ? &view.at(0, y) : spare.data();
        paint(pixels, indices, row, scene);
        for (const SpriteColumns& sprite : scene.sprites) {
            if (row >= sprite.top) add_sprite(pixels, y, sprite, scene);
        }
        if (!fits) std::copy_n(pixels, view.width, &view.at(0, y));
    };
    finish(row, above.data());
    finish(view.height - 1 - row, below.data());
}

}  // namespace lanes::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace lanes {
HWY_EXPORT(draw_row_pair);
void draw_row_pair(Image& view, int row, const RayScene& scene) {
    HWY_DYNAMIC_DISPATCH(draw_row_pair)(view, row, scene);
}
}  // namespace lanes
#endif
