// From the world to the screen: two matrices and one division.
#pragma once

#include <glm/mat3x3.hpp>
#include <glm/mat4x4.hpp>

#include "geometry/angle.hpp"

using glm::mat3, glm::mat4;  // GLM takes columns, so we write rows and transpose() them

struct Viewpoint {
    vec3 eye;
    vec3 target;
    float fov = 60;         // degrees from the left edge to the right
    float nearest = 0.05f;  // nothing nearer than this is drawn
};

// Moves the eye to the origin and turns it to look along -z, with x to its right and y up.
inline mat4 view_matrix(const Viewpoint& view) {
    const vec3 back = normalize(view.eye - view.target);
    const bool vertical = std::abs(back.x) + std::abs(back.z) < 1e-6f;  // then "up" is no help
    const vec3 right = vertical ? vec3(1, 0, 0) : normalize(cross(vec3(0, 1, 0), back));
    const vec3 up = cross(back, right);
    return transpose(mat4(vec4(right, -dot(right, view.eye)),  //
                          vec4(up, -dot(up, view.eye)),        //
                          vec4(back, -dot(back, view.eye)),    //
                          vec4(0, 0, 0, 1)));
}

// Puts the distance ahead in w. Then x/w and y/w run from -1 to 1 across the frame, and z/w falls
// from 1 at the nearest distance to 0 infinitely far away.
inline mat4 projection_matrix(const Viewpoint& view, ivec2 frame_size) {
    const auto zoom = static_cast<float>(1 / std::tan(to_radians(view.fov / 2)));
    const float aspect = static_cast<float>(frame_size.x) / frame_size.y;
    return transpose(mat4(vec4(zoom, 0, 0, 0),           //
                          vec4(0, zoom * aspect, 0, 0),  //
                          vec4(0, 0, 0, view.nearest),   //
                          vec4(0, 0, -1, 0)));
}

// Both in one. What it gives are called clip coordinates.
inline mat4 world_to_clip(const Viewpoint& view, ivec2 frame_size) {
    return projection_matrix(view, frame_size) * view_matrix(view);
}

inline bool is_ahead(vec4 clip) {
    return clip.z <= clip.w;
}

// On the screen, y runs down.
inline vec2 to_pixel(vec4 clip, ivec2 frame_size) {
    return (vec2(clip.x, -clip.y) / clip.w + 1.0f) * (vec2(frame_size) / 2.0f);
}
