// A map as a field whose contour at one half wanders around the walls.
#pragma once

#include "image/atlas.hpp"
#include "io/map_file.hpp"
#include "march/field.hpp"
#include "raycast/floor.hpp"
#include "scenes/noise.hpp"

// One sample per cell: above a half for a wall, below it for floor.
inline Field cave_field(const MapFile& map) {
    Field field{map.width, map.height, {}};
    for (int y = 0; y < map.height; ++y) {
        for (int x = 0; x < map.width; ++x) {
            field.values.push_back(0.3f * random_at({x, y, 0}, 5) + (map.is_floor(x, y) ? 0 : 1));
        }
    }
    return field;
}

// With a ceiling of rock.
inline Atlas for_a_cave(Atlas atlas) {
    if (atlas.tiles.size() <= ceiling_tile) return atlas;
    atlas.tiles[ceiling_tile] = atlas.tile(8);
    for (Color& texel : atlas.tiles[ceiling_tile].pixels) {
        texel = rgb(red(texel) * 2 / 5, green(texel) * 2 / 5, blue(texel) * 3 / 5);
    }
    return atlas;
}
