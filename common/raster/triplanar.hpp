// Texturing a surface that has no uv coordinates: project the texture onto it along all three axes.
#pragma once

#include "image/color_vector.hpp"
#include "raster/perspective.hpp"

// The texture repeats once per unit of `point`. On the two upright sides, v runs down.
inline vec3 triplanar(const Image& texture, vec3 point, vec3 normal) {
    // The fourth power favours the side that faces the surface best, and keeps the blend narrow.
    const vec3 facing = normal * normal * normal * normal + 1e-9f;
    const vec3 along_x = to_vector(sample_repeating(texture, {point.z, -point.y}));
    const vec3 along_y = to_vector(sample_repeating(texture, {point.x, point.z}));
    const vec3 along_z = to_vector(sample_repeating(texture, {point.x, -point.y}));
    return (along_x * facing.x + along_y * facing.y + along_z * facing.z) /
           (facing.x + facing.y + facing.z);
}
