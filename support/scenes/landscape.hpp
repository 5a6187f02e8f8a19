// A landscape of hills, pillars and an arch that goes on for ever, and its colours.
#pragma once

#include "geometry/model.hpp"
#include "raster/light.hpp"
#include "raster/viewpoint.hpp"

// Positive in rock, which is solid at height 0 and ends below 24.
float landscape_density(vec3 point, unsigned seed);

// The triangles as a flat-shaded part: grass where they are level, and layered rock elsewhere.
Part painted_land(const Mesh& mesh);

// The part of it that the shadow-volumes stage loads, in chunks. Its far left edge cuts through a
// hill.
constexpr ivec3 landscape_chunks = {10, 3, 8};
inline const Viewpoint landscape_view = {{36, 40, 84}, {23, 3, 33}, 58, 0.5f};
inline const Light evening_light = {
    normalize(vec3(-1, 0.33f, 0.3f)), {2.1f, 1.5f, 0.7f}, {0.4f, 0.42f, 0.74f}};
