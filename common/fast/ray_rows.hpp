// The raycaster's view, drawn a row at a time and several pixels at once.
#pragma once

#include "image/atlas.hpp"
#include "raycast/sprites.hpp"

// All the tiles' texels in one array, so that one instruction can fetch from different tiles.
struct PackedAtlas {
    int side;
    int count;
    std::vector<Color> texels;

    explicit PackedAtlas(const Atlas& atlas)
        : side(atlas.tile(0).width), count(static_cast<int>(atlas.tiles.size())) {
        for (const Image& tile : atlas.tiles)
            texels.insert(texels.end(), tile.pixels.begin(), tile.pixels.end());
    }
    int start_of(int tile) const { return tile % count * side * side; }
};

// Rows are this much longer than the view, so that the last vector may hang over the edge.
constexpr int row_padding = 64;

// What is constant down each column. One array for each field, so that neighbours load together.
struct Columns {
    std::vector<float> ray_x, ray_y, distance, units_per_pixel;
    std::vector<int> top, top_texel, fog;

    Columns(const Camera& camera, const std::vector<Hit>& hits, const PackedAtlas& atlas);
};

void fill_row(Color* pixels, const Camera& camera, int row, const Columns& columns,
              const PackedAtlas& atlas);
void add_billboard(Color* pixels, const Camera& camera, int row, const Columns& columns,
                   const Billboard& billboard, const PackedAtlas& atlas);
