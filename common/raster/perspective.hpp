// Textures on triangles: from weights on the screen to weights in space.
#pragma once

#include "geometry/interpolate.hpp"
#include "image/texture.hpp"
#include "raster/pipeline.hpp"

// The weights of the pixel's point in the mesh's own triangle. Depth is in proportion to 1 / w.
inline vec3 true_weights(const ScreenTriangle& piece, vec3 screen_weights) {
    const vec3 over_w = screen_weights * piece.nearness;
    return piece.to_whole_weights * (over_w / (over_w[0] + over_w[1] + over_w[2]));
}

// Beyond 0 and 1 the texture repeats.
inline Color sample_repeating(const Image& texture, vec2 uv) {
    return sample(texture, fract(uv));
}
