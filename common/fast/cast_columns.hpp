// The refactor stage's cast_columns, on all cores.
#pragma once

#include "fast/parallel.hpp"
#include "raycast/camera.hpp"
#include "raycast/hit.hpp"

// Each ray has its own place in the list, so the order in which they finish does not matter.
template <typename Cast>
std::vector<Hit> cast_columns_in_parallel(const Camera& camera, Cast cast) {
    std::vector<Hit> hits(camera.width);
    in_parallel(camera.width,
                [&](int column) { hits[column] = cast(ray_through_column(camera, column)); });
    return hits;
}
