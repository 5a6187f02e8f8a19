// glTF's colours are amounts of light, while ours are what a screen is sent.
#pragma once

#include <cmath>

#include "geometry/vec.hpp"

inline vec3 to_power(vec3 color, double power) {
    const glm::dvec3 c = clamp(color, 0.0f, 1.0f);
    return {std::pow(c.r, power), std::pow(c.g, power), std::pow(c.b, power)};
}

inline vec3 to_linear(vec3 color) {
    return to_power(color, 2.2);
}

inline vec3 from_linear(vec3 color) {
    return to_power(color, 1 / 2.2);
}
