// What a row of the view needs to know, laid out so that neighbours' numbers load together.
#pragma once

#include <span>

#include "raycast/map.hpp"
#include "raycast/sprites.hpp"

// All the tiles' texels in one array, so that one instruction can fetch from different tiles.
struct PackedAtlas {
    int side;
    int count;
    // One spare texel comes first, so that the -1 of SpriteColumns is a safe index in any row.
    std::vector<Color> texels = {0};

    explicit PackedAtlas(const Atlas& atlas)
        : side(atlas.tile(0).width), count(static_cast<int>(atlas.tiles.size())) {
        for (const Image& tile : atlas.tiles) {
            texels.insert(texels.end(), tile.pixels.begin(), tile.pixels.end());
        }
    }
    int start_of(int tile) const { return 1 + tile % count * side * side; }
};

// Rows are this much longer than the view, so that the last vector may hang over the edge.
constexpr int row_padding = 16;

// What is constant down each column: one array for each field, not one struct for each column.
struct Columns {
    std::vector<float> ray_x, ray_y, units_per_pixel;
    std::vector<int> top, top_texel, fog;

    Columns(const Camera& camera, const std::vector<Hit>& hits, const PackedAtlas& atlas) {
        const int length = camera.width + row_padding;
        ray_x = ray_y = units_per_pixel = std::vector<float>(length);
        top = top_texel = fog = std::vector<int>(length);
        for (int x = 0; x < camera.width; ++x) {
            const Hit& hit = hits[x];
            ray_x[x] = ray_through_column(camera, x).x;
            ray_y[x] = ray_through_column(camera, x).y;
            top[x] = camera.height;
            if (hit.tile == no_wall) continue;
            top[x] = wall_rows(camera, hit.distance).first;
            top_texel[x] = atlas.start_of(hit.tile) + texel_number(hit.along, atlas.side);
            units_per_pixel[x] = std::max(hit.distance, nearest_wall) / camera.focal_length;
            fog[x] = to_256ths(fog_on_wall(hit.distance, hit.normal));
        }
    }
};

// The same for a sprite.
struct SpriteColumns {
    Billboard billboard;
    int top;
    Span shown;                    // less the columns at its sides that walls hide
    std::vector<int> texels = {};  // across the tile, for each column; -1 where it is not seen

    SpriteColumns(const Camera& camera, const std::vector<Hit>& hits, const Billboard& of, int side)
        : billboard(of),
          top(wall_rows(camera, of.distance).first),
          shown(billboard_columns(camera, of)) {
        const auto is_hidden = [&](int x) { return hits[x].distance < of.distance; };
        while (shown.first < shown.end && is_hidden(shown.first)) ++shown.first;
        while (shown.first < shown.end && is_hidden(shown.end - 1)) --shown.end;
        if (shown.first < shown.end) texels.resize(shown.end + row_padding, -1);
        for (int x = shown.first; x < shown.end; ++x) {
            if (!is_hidden(x)) texels[x] = texel_number((x + 0.5f - of.left) / of.size, side);
        }
    }

    // Most of a sprite is clear. These columns show all that is not, of one row of its tile.
    Span solid_columns(std::span<const Color> row) const {
        Span solid = {0, static_cast<int>(row.size())};
        while (solid.first < solid.end && row[solid.first] >> 24 == 0) ++solid.first;
        while (solid.first < solid.end && row[solid.end - 1] >> 24 == 0) --solid.end;
        const auto column_of = [&](int texel) {
            return static_cast<int>(billboard.left + billboard.size * texel / row.size());
        };
        // Two more on each side allow for rounding. Drawing a clear texel changes nothing.
        return {std::max(shown.first, column_of(solid.first) - 2),
                std::min(shown.end, column_of(solid.end) + 2)};
    }
};
