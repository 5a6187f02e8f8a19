// Where, between two samples, a field passes through a level.
#pragma once

#include <algorithm>
#include <cmath>

// As a fraction of the way from a to b, if the field changes evenly between them.
inline float crossing(double a, double b, double level) {
    if (!std::isfinite(a) || !std::isfinite(b)) return 0.5f;  // nothing to go by
    // A sample equal to the level would pull all its crossings into one point. Keep them apart.
    return static_cast<float>(std::clamp((level - a) / (b - a), 1 / 256.0, 255 / 256.0));
}
