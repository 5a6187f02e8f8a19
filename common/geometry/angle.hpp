// Angles, in degrees. Maths libraries disagree in the last bit of a sine, so we compute in double
// and round to float: that throws the doubtful bits away, and frames agree on every machine.
#pragma once

#include <cmath>
#include <numbers>

#include "geometry/vec.hpp"

constexpr double to_radians(double degrees) {
    return degrees * std::numbers::pi / 180;
}

// The vector of length 1 that is turned this far from +x toward +y.
inline vec2 direction_of(float degrees) {
    return {std::cos(to_radians(degrees)), std::sin(to_radians(degrees))};
}
