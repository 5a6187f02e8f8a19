// Drawing what the rays found.
#pragma once

#include "image/atlas.hpp"
#include "image/texture.hpp"
#include "raycast/hit.hpp"
#include "raycast/map.hpp"
#include "raycast/wall_column.hpp"

inline void draw_wall_column(Image& view, const Camera& camera, int column, const Hit& hit,
                             const Atlas& atlas) {
    if (hit.tile == no_wall) return;
    const Image& tile = atlas.tile(hit.tile);
    const Span rows = wall_rows(camera, hit.distance);
    for (int row = rows.first; row < rows.end; ++row) {
        view.at(column, row) = sample(tile, {hit.along, down_wall(camera, hit.distance, row)});
    }
}
