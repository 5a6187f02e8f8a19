// A map as rock: a floor, with rough walls standing on it and no roof.
#pragma once

#include "geometry/mesh.hpp"
#include "io/map_file.hpp"
#include "march/volume.hpp"
#include "raster/viewpoint.hpp"

struct CaveMaze {
    const MapFile& map;
    float detail;   // samples per cell: fewer for a larger map
    Volume volume;  // rock is at or above 0

    explicit CaveMaze(const MapFile& from);

    // A colour for each vertex, by the kind of wall that is nearest.
    std::vector<vec3> colors(const Mesh& mesh, const std::vector<vec3>& normals) const;
};

// A close view, which suits our own map.
constexpr Viewpoint cave_maze_view = {{13, 21, 71}, {44, 0, 49}, 56};
