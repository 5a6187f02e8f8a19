// The same scene drawn by Mesa's llvmpipe, without a window.
#pragma once

#include "geometry/model.hpp"
#include "raster/light.hpp"
#include "raster/viewpoint.hpp"
#include "world/blocker.hpp"

struct PeerResult {
    double ms;
    Image frame;  // black where nothing was drawn
};

// Buffers, shadow volumes included, are made and uploaded before the timing, and glFinish is in it.
PeerResult draw_with_llvmpipe(ivec2 size, const Viewpoint& view, const Part& part,
                              const Light& light, const std::vector<Blocker>& blockers);
