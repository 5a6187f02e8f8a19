// How much light falls on a surface.
#pragma once

#include <algorithm>

#include "geometry/vec.hpp"

struct Light {
    vec3 toward = normalize(vec3(-0.55f, 0.75f, 0.5f));  // the sun
    vec3 sun = {0.72f, 0.63f, 0.46f};                    // its colour: warm
    vec3 ambient = {0.48f, 0.51f, 0.64f};                // the sky's: cool
};

// A tilted surface spreads the same sunlight over more area, by the cosine of the tilt. The sky
// lights everything, but what faces down sees less of it.
inline vec3 light_on(vec3 normal, const Light& light) {
    const float lambert = std::max(dot(normal, light.toward), 0.0f);
    return light.sun * lambert + light.ambient * (0.8f + 0.2f * normal.y);
}
