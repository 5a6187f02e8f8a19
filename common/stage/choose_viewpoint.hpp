// The 3D camera: the scene's own, with whatever --eye and --target change.
#pragma once

#include "geometry/mesh.hpp"
#include "raster/viewpoint.hpp"
#include "stage/stage.hpp"

Viewpoint choose_viewpoint(const Stage& stage, Viewpoint view);

// Looks at the points from the direction `from`, just far enough away to see all of them.
Viewpoint framing(const std::vector<vec3>& points, vec3 from, ivec2 frame_size);

inline ivec2 whole_frame(const Stage& stage) {
    return {stage.options.width, stage.options.height};
}

inline ivec2 half_frame(const Stage& stage) {
    return {(stage.options.width + 1) / 2, stage.options.height};
}
