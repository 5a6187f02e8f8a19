// A field: a number, called a sample, at each whole point of a rectangle.
#pragma once

#include <limits>
#include <vector>

#include "geometry/vec.hpp"

// A sample is inside the shape when value >= level. NaN fails every comparison, so a missing
// sample is outside at any level, and a shape that reaches the border is closed off there.
constexpr float missing = std::numeric_limits<float>::quiet_NaN();

struct Field {
    int width;
    int height;
    std::vector<float> values;

    float at(ivec2 point) const {
        const bool within = point.x >= 0 && point.y >= 0 && point.x < width && point.y < height;
        return within ? values[point.x + point.y * width] : missing;
    }
};
