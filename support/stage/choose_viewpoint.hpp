// The 3D camera: the scene's own, with whatever --eye and --target change.
#pragma once

#include "geometry/mesh.hpp"
#include "raster/viewpoint.hpp"
#include "stage/stage.hpp"

// The scene may be measured from another `origin` than the user's numbers are.
Viewpoint choose_viewpoint(const Stage& stage, Viewpoint view, glm::dvec3 origin = glm::dvec3(0));

// Looks at the points from the direction `from`, just far enough away to see all of them.
Viewpoint framing(const std::vector<vec3>& points, vec3 from, ivec2 frame_size);

inline ivec2 whole_frame(const Stage& stage) {
    return {stage.options.width, stage.options.height};
}

inline ivec2 half_frame(const Stage& stage) {
    return {(stage.options.width + 1) / 2, stage.options.height};
}
