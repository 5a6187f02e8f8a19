// Drawing what the rays found.
#pragma once

#include "image/atlas.hpp"
#include "image/texture.hpp"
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
    for (int row = rows.first; row < rows.end; ++row) {
        view.at(column, row) = sample(tile, {hit.along, down_wall(camera, hit.distance, row)});
    }
}

inline void draw_view(Image& view, const Camera& camera, const std::vector<Hit>& hits,
                      const Atlas& atlas) {
    fill_rectangle(view, {0, 0}, {view.width, view.height / 2}, rgb(30, 33, 52));
    fill_rectangle(view, {0, view.height / 2}, {view.width, view.height}, rgb(50, 55, 78));
    for (int column = 0; column < view.width; ++column) {
        draw_wall_column(view, camera, column, hits[column], atlas);
    }
}
