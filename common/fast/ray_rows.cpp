// Highway compiles the middle of this file once for each instruction set, and picks at run time.
#include "fast/ray_rows.hpp"

#include "raycast/floor.hpp"
#include "raycast/map.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "fast/ray_rows.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace ray_rows::HWY_NAMESPACE {

using namespace hwy::HWY_NAMESPACE;
constexpr ScalableTag<float> floats;
constexpr ScalableTag<int> ints;
using Floats = Vec<decltype(floats)>;
using Ints = Vec<decltype(ints)>;

// texel_number(), in each lane.
HWY_INLINE Ints texel_numbers(Floats place, int count) {
    // From 2^23 on, floats are one apart, so adding it leaves a whole number in the low bits.
    const Floats number =
        Floor(Clamp(place * Set(floats, count), Zero(floats), Set(floats, count - 1)));
    return BitCast(ints, number + Set(floats, 1 << 23)) & Set(ints, 0xFFFF);
}

// A texel is many pixels wide, so a vector seldom needs more than its first lane's and its last
// lane's. Those two are much quicker to load than one for each lane.
HWY_INLINE Ints fetch(const Color* texels, const int* indices) {
    const int first = indices[0];
    const int last = indices[Lanes(ints) - 1];
    const Ints wanted = LoadU(ints, indices);
    const auto is_first = wanted == Set(ints, first);
    if (AllTrue(ints, Or(is_first, wanted == Set(ints, last)))) {
        return IfThenElse(is_first, Set(ints, texels[first]), Set(ints, texels[last]));
    }
    return GatherIndex(ints, reinterpret_cast<const int*>(texels), wanted);
}

// blend(), in each lane. A channel times a weight fits in 16 bits, so we do two channels at once.
HWY_INLINE Ints blend(Ints from, Ints to, Ints weight) {
    const ScalableTag<Color> colors;
    const auto share = BitCast(colors, weight);
#if HWY_TARGET == HWY_SCALAR
    return Set(ints, ::blend(GetLane(from), GetLane(to), GetLane(share) / 256.0f));
#else
    const ScalableTag<std::uint16_t> halves;
    const auto both = BitCast(halves, share | ShiftLeft<16>(share));
    const auto mixed = [&](auto a, auto b) HWY_ATTR {
        return ShiftRight<8>(a * (Set(halves, 256) - both) + b * both);
    };
    const auto low =
        mixed(BitCast(halves, from) & Set(halves, 255), BitCast(halves, to) & Set(halves, 255));
    const auto high =
        mixed(ShiftRight<8>(BitCast(halves, from)), ShiftRight<8>(BitCast(halves, to)));
    return BitCast(ints, BitCast(colors, low | ShiftLeft<8>(high)) | Set(colors, 0xFF000000));
#endif
}

void fill_row(int* pixels, const Camera& camera, int row, const Columns& columns,
              const PackedAtlas& atlas) {
    const int side = atlas.side;
    const Floats distance = Set(floats, floor_distance(camera, row));
    const Floats below_horizon = Set(floats, row + 0.5f - camera.height / 2.0f);
    const Ints from_edge = Set(ints, std::min(row, camera.height - 1 - row));
    const Ints floor_start =
        Set(ints, atlas.start_of(row < camera.height / 2 ? ceiling_tile : floor_tile));
    const Ints floor_fog = Set(ints, to_256ths(fog_at(floor_distance(camera, row))));
    const int* const top = columns.top.data();
    const int* const wall_fog = columns.fog.data();
    const int* const top_texel = columns.top_texel.data();
    const float* const ray_x = columns.ray_x.data();
    const float* const ray_y = columns.ray_y.data();
    const float* const units_per_pixel = columns.units_per_pixel.data();
    const Floats eye_x = Set(floats, camera.position.x);
    const Floats eye_y = Set(floats, camera.position.y);

    for (int x = 0, width = camera.width; x < width; x += Lanes(ints)) {
        // Lanes cannot branch apart. We find both texels, unless no lane needs one, and then pick.
        const auto is_floor = from_edge < LoadU(ints, top + x);
        Ints texel = floor_start;
        if (!AllFalse(ints, is_floor)) {
            const Floats u = eye_x + LoadU(floats, ray_x + x) * distance;
            const Floats v = eye_y + LoadU(floats, ray_y + x) * distance;
            texel += texel_numbers(u - Floor(u), side) +
                     texel_numbers(v - Floor(v), side) * Set(ints, side);
        }
        if (!AllTrue(ints, is_floor)) {
            const Floats down =
                Set(floats, 0.5f) + below_horizon * LoadU(floats, units_per_pixel + x);
            texel = IfThenElse(
                is_floor, texel,
                LoadU(ints, top_texel + x) + texel_numbers(down, side) * Set(ints, side));
        }
        StoreU(texel, ints, pixels + x);
    }
    // Two short loops run faster than one long one, in which each step waits for the one before.
    const Color* const texels = atlas.texels.data();
    for (int x = 0, width = camera.width; x < width; x += Lanes(ints)) {
        const Ints fog =
            IfThenElse(from_edge < LoadU(ints, top + x), floor_fog, LoadU(ints, wall_fog + x));
        StoreU(blend(fetch(texels, pixels + x), Set(ints, fog_color), fog), ints, pixels + x);
    }
}

void add_billboard(int* pixels, const Camera& camera, int row, const SpriteColumns& sprite,
                   const PackedAtlas& atlas) {
    const Billboard& billboard = sprite.billboard;
    const Color* const source =
        &atlas.texels[atlas.start_of(billboard.tile) +
                      texel_number(down_wall(camera, billboard.distance, row), atlas.side) *
                          atlas.side];
    // Most of a sprite is clear. Keep to the texels of this row that are not.
    Span solid = {0, atlas.side};
    while (solid.first < solid.end && source[solid.first] >> 24 == 0) ++solid.first;
    while (solid.first < solid.end && source[solid.end - 1] >> 24 == 0) --solid.end;
    if (solid.first == solid.end) return;
    const auto column_of = [&](int texel) {
        return static_cast<int>(billboard.left + billboard.size * texel / atlas.side);
    };
    const int end = std::min(sprite.shown.end, column_of(solid.end) + 2);
    const int* const texels = sprite.texels.data();
    const Ints fog = Set(ints, to_256ths(fog_at(billboard.distance)));
    for (int x = std::max(sprite.shown.first, column_of(solid.first) - 2); x < end;
         x += Lanes(ints)) {
        const int* const numbers = texels + (x - sprite.shown.first);
        const Ints texel = fetch(source, numbers);
        const Ints alpha = IfThenZeroElse(LoadU(ints, numbers) < Zero(ints),
                                          ShiftRight<24>(texel) & Set(ints, 255));
        const Ints weight =
            IfThenElse(alpha == Set(ints, 255), Set(ints, 256), alpha);  // in 256ths
        StoreU(blend(LoadU(ints, pixels + x), blend(texel, Set(ints, fog_color), fog), weight),
               ints, pixels + x);
    }
}

}  // namespace ray_rows::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace ray_rows {
HWY_EXPORT(fill_row);
HWY_EXPORT(add_billboard);
}  // namespace ray_rows
using namespace ray_rows;

void fill_row(Color* pixels, const Camera& camera, int row, const Columns& columns,
              const PackedAtlas& atlas) {
    HWY_DYNAMIC_DISPATCH(fill_row)(reinterpret_cast<int*>(pixels), camera, row, columns, atlas);
}

void add_billboard(Color* pixels, const Camera& camera, int row, const SpriteColumns& sprite,
                   const PackedAtlas& atlas) {
    HWY_DYNAMIC_DISPATCH(add_billboard)
    (reinterpret_cast<int*>(pixels), camera, row, sprite, atlas);
}

SpriteColumns::SpriteColumns(const Camera& camera, const std::vector<Hit>& hits,
                             const Billboard& of, int side)
    : billboard(of), rows(wall_rows(camera, of.distance)), shown(billboard_columns(camera, of)) {
    const auto is_hidden = [&](int x) { return hits[x].distance < billboard.distance; };
    while (shown.first < shown.end && is_hidden(shown.first)) ++shown.first;
    while (shown.first < shown.end && is_hidden(shown.end - 1)) --shown.end;
    if (shown.first >= shown.end) rows = {0, 0};
    for (int x = shown.first; x < shown.end; ++x) {
        texels.push_back(
            is_hidden(x) ? -1 : texel_number((x + 0.5f - billboard.left) / billboard.size, side));
    }
    texels.resize(texels.size() + row_padding, -1);
}

Columns::Columns(const Camera& camera, const std::vector<Hit>& hits, const PackedAtlas& atlas) {
    for (auto* field : {&ray_x, &ray_y, &units_per_pixel}) {
        field->resize(camera.width + row_padding);
    }
    for (auto* field : {&top, &top_texel, &fog}) field->resize(camera.width + row_padding);
    for (int x = 0; x < camera.width; ++x) {
        const Hit& hit = hits[x];
        const vec2 ray = ray_through_column(camera, x);
        ray_x[x] = ray.x;
        ray_y[x] = ray.y;
        top[x] = camera.height;
        if (hit.tile == no_wall) continue;
        top[x] = wall_rows(camera, hit.distance).first;
        top_texel[x] = atlas.start_of(hit.tile) + texel_number(hit.along, atlas.side);
        units_per_pixel[x] = std::max(hit.distance, nearest_wall) / camera.focal_length;
        fog[x] = to_256ths(fog_on_wall(hit.distance, hit.normal));
    }
}
#endif
