// A sheet of small cubes, one for each shape of case.
#pragma once

#include <functional>

#include "raster/canvas.hpp"

// The lowest-numbered case of each set that differ only by a rotation, fewest corners first.
std::vector<int> distinct_cases();

// Draws each case's cube and label. `draw_surface` draws inside the cube from (0, 0, 0) to (1, 1,
// 1).
void draw_cube_sheet(Image& frame, const Viewpoint& view,
                     const std::function<void(Canvas&, int number)>& draw_surface);

inline const Viewpoint cube_view = {{2.05f, 1.75f, 5.7f}, {0.5f, 0.38f, 0.5f}, 17.5f};
