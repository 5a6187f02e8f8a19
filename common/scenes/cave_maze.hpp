// A map as rock: a floor, with rough walls standing on it and no roof.
#pragma once

#include "geometry/mesh.hpp"
#include "march/volume.hpp"
#include "raster/viewpoint.hpp"
#include "stage/stage.hpp"

struct CaveMaze {
    const MapFile& map;
    float detail;   // samples per cell: fewer for a larger map
    Volume volume;  // rock is at or above 0

    explicit CaveMaze(const MapFile& from);

    // A colour for each vertex, by the kind of wall that is nearest.
    std::vector<vec3> colors(const Mesh& mesh, const std::vector<vec3>& normals) const;

    // A close view of our own map, or the whole of the user's.
    Viewpoint view(const Stage& stage, const Mesh& mesh) const;
};
