// Anything that is known at the vertices can be found between them.
#pragma once

#include "geometry/mesh.hpp"

// `Value` is any kind of vector: a normal, a colour, or uv coordinates.
template <typename Value>
Value interpolate(const std::vector<Value>& values, const Triangle& triangle, vec3 weights) {
    return values[triangle[0]] * weights[0] + values[triangle[1]] * weights[1] +
           values[triangle[2]] * weights[2];
}
