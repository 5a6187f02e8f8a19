// Drawing what the rays found.
#pragma once

#include "image/atlas.hpp"
#include "image/texture.hpp"
#include "raycast/floor.hpp"
#include "raycast/fog.hpp"
#include "raycast/hit.hpp"
#include "raycast/map.hpp"
#include "raycast/wall_column.hpp"

// A hit for each column. `cast` is any function from a ray to a Hit.
template <typename Cast>
std::vector<Hit> cast_columns(const Camera& camera, Cast cast) {
    std::vector<Hit> hits;
    for (int column = 0; column < camera.width; ++column) {
        hits.push_back(cast(ray_through_column(camera, column)));
    }
    return hits;
}

inline void draw_wall_column(Image& view, const Camera& camera, int column, const Hit& hit,
                             const Atlas& atlas) {
    if (hit.tile == no_wall) return;
    const Image& tile = atlas.tile(hit.tile);
    const Span rows = wall_rows(camera, hit.distance);
    const float fog = fog_on_wall(hit.distance, hit.normal);
    for (int row = rows.first; row < rows.end; ++row) {
        const Color texel = sample(tile, {hit.along, down_wall(camera, hit.distance, row)});
        view.at(column, row) = blend(texel, fog_color, fog);
    }
}

inline void draw_floor_row(Image& view, const Camera& camera, int row, const Atlas& atlas) {
    const Image& tile = atlas.tile(row < view.height / 2 ? ceiling_tile : floor_tile);
    const float distance = floor_distance(camera, row);
    const float fog = fog_at(distance);
    for (int column = 0; column < view.width; ++column) {
        const Color texel = floor_texel(tile, camera, ray_through_column(camera, column), distance);
        view.at(column, row) = blend(texel, fog_color, fog);
    }
}

inline void draw_view(Image& view, const Camera& camera, const std::vector<Hit>& hits,
                      const Atlas& atlas) {
    for (int row = 0; row < view.height; ++row) draw_floor_row(view, camera, row, atlas);
    for (int column = 0; column < view.width; ++column) {
        draw_wall_column(view, camera, column, hits[column], atlas);
    }
}
