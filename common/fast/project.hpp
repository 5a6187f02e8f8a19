// The plain pipeline projects a vertex again for each of its triangles. Here it is done once.
#pragma once

#include <span>

#include "raster/viewpoint.hpp"

struct ScreenVertex {
    ivec2 pixel;
    float depth;  // negative if its triangles need clipping
};

void project_vertices(std::span<const vec3> positions, const mat4& to_clip, ivec2 size,
                      ScreenVertex* projected);
