// A float has seven digits. A house at map coordinates spends them all on saying where it is.
#pragma once

#include <cmath>

#include "geometry/vec.hpp"

using glm::dvec3;

// The point to measure a box's contents from: (0, 0, 0), unless that is more than `reach` away.
// Then it is a round number near the box's middle.
inline dvec3 origin_for(dvec3 low, dvec3 high, double reach) {
    const dvec3 middle = (low + high) / 2.0;
    const double size = distance(low, high);
    if (!(size > 0) || length(middle) <= std::max(reach, size)) return dvec3(0);
    const double step = std::exp2(std::floor(std::log2(size)));
    return round(middle / step) * step;
}
