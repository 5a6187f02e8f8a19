// The start and the finish of an island: a few triangles to subdivide, and colours for the result.
#pragma once

#include "raster/viewpoint.hpp"
#include "scenes/shapes.hpp"

// Peaks inside a rim that is under water. The sea is at height 0.
Mesh island_sketch();
inline const Viewpoint island_view = {{3.5f, 5.2f, 9.6f}, {0, 0.9f, 0}, 52};

// Sand, grass, rock and snow by height. What is under water is flattened and painted as shallows.
PaintedMesh paint_island(const Mesh& land);
