// What a ray found. Casting fills this in and draws nothing.
#pragma once

#include "geometry/vec.hpp"

struct Hit {
    float distance;  // the ray ends at origin + direction * distance
    int tile;        // of the wall, or no_wall if the ray left the map
    ivec2 cell;
    vec2 normal;  // the way that the wall's face looks, out of the wall
    float along;  // 0 at the face's left end and 1 at its right, as seen from in front
};

inline float along_face(vec2 point, vec2 normal) {
    const vec2 rightward(normal.y, -normal.x);  // for someone who looks against the normal
    return glm::fract(dot(point, rightward));
}
