// Smooth noise, made of random numbers.
#pragma once

#include "geometry/random.hpp"

// From -1 to 1: random at whole points, and smooth between them.
inline float noise(vec3 point, unsigned seed) {
    const ivec3 cell(floor(point));
    const vec3 t = fract(point);
    const vec3 ease = t * t * (3.0f - 2.0f * t);
    const auto row = [&](int y, int z) {
        const float left = random_at(cell + ivec3(0, y, z), seed);
        return left + (random_at(cell + ivec3(1, y, z), seed) - left) * ease.x;
    };
    const auto layer = [&](int z) { return glm::mix(row(0, z), row(1, z), ease.y); };
    return glm::mix(layer(0), layer(1), ease.z);
}

// Noise with finer noise on top, each octave half as wide and half as strong. About -1 to 1.
inline float fractal_noise(vec3 point, unsigned seed, int octaves) {
    float sum = 0;
    float strength = 0.6f;
    for (int octave = 0; octave < octaves; ++octave) {
        sum += strength * noise(point, seed * 16 + octave);
        point = point * 2.0f + 0.37f;
        strength /= 2;
    }
    return sum;
}
