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
        texels.push_back(0);  // so that index -1 of the first row can be read too
        for (const Image& tile : atlas.tiles) {
            texels.insert(texels.end(), tile.pixels.begin(), tile.pixels.end());
        }
    }
    int start_of(int tile) const { return 1 + tile % count * side * side; }
};

// Rows are this much longer than the view, so that the last vector may hang over the edge.
constexpr int row_padding = 64;

// What is constant down each column. One array for each field, so that neighbours load together.
struct Columns {
    std::vector<float> ray_x, ray_y, units_per_pixel;
    std::vector<int> top, top_texel, fog;

    Columns(const Camera& camera, const std::vector<Hit>& hits, const PackedAtlas& atlas);
};

// The same for a sprite, less the columns at its sides that walls hide.
struct SpriteColumns {
    Billboard billboard;
    Span rows;
    Span shown;
    std::vector<int> texels = {};  // across the tile, for each shown column; -1 behind a wall

    SpriteColumns(const Camera& camera, const std::vector<Hit>& hits, const Billboard& of,
                  int side);
};

void fill_row(Color* pixels, const Camera& camera, int row, const Columns& columns,
              const PackedAtlas& atlas);
void add_billboard(Color* pixels, const Camera& camera, int row, const SpriteColumns& sprite,
                   const PackedAtlas& atlas);
