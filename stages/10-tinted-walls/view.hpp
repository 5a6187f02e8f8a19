// Drawing what the rays found.
#pragma once

#include "hit.hpp"
#include "image/blend.hpp"
#include "image/rectangle.hpp"
#include "raycast/map.hpp"
#include "wall_column.hpp"

inline void draw_wall_column(Image& view, const Camera& camera, int column, const Hit& hit,
                             const std::vector<Color>& colors) {
    if (hit.tile == no_wall) return;
    const float dimness = 1 - 1 / (1 + hit.distance * hit.distance / 150);
    const Color color = blend(colors[hit.tile % colors.size()], rgb(22, 25, 38), dimness);
    const Span rows = wall_rows(camera, hit.distance);
    fill_rectangle(view, {column, rows.first}, {column + 1, rows.end}, color);
}
