// Marching cubes on all cores, without visiting empty cubes and without a table of vertices.
#pragma once

#include "geometry/mesh.hpp"
#include "march/volume.hpp"

// The triangles of marching_cubes(), in the same order. Only the vertices' numbers differ.
Mesh fast_marching_cubes(const Volume& volume, float level);
