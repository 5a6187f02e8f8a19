// Pictures used as paint. A texture's pixels are called texels.
#pragma once

#include <algorithm>
#include <vector>

#include "geometry/vec.hpp"
#include "image/image.hpp"

// Which of `count` texels lies at `place`, from 0 to 1. Exactly 1, or a rounding error past
// either end, must still land inside the texture.
inline int texel_number(float place, int count) {
    return std::clamp(static_cast<int>(place * count), 0, count - 1);
}

// (0, 0) is the texture's upper left corner and (1, 1) its lower right, whatever its size.
inline Color sample(const Image& texture, vec2 uv) {
    return texture.at(texel_number(uv.x, texture.width), texel_number(uv.y, texture.height));
}
