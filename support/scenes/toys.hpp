// The scenes of part III: toys on a wooden floor, and a small room.
#pragma once

#include "image/image.hpp"
#include "raster/viewpoint.hpp"
#include "scenes/shapes.hpp"

// The solids cut through each other, and the floor boards run on behind the eye.
PaintedMesh toys();
inline const Viewpoint toys_view = {{2.6f, 3.1f, 9.2f}, {0, 1.15f, 0}};
void draw_toys_backdrop(Image& image);

// The walls face inward. The triangles come in an order that is right from both viewpoints.
PaintedMesh room();
inline const Viewpoint outside_room = {{7.4f, 7, 9.4f}, {0, 0.6f, 0}, 41};
inline const Viewpoint inside_room = {{2.5f, 1.7f, 2.8f}, {-1, 1.1f, -1.4f}};
