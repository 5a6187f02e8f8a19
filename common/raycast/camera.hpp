// The camera decides which way each column of the view looks.
#pragma once

#include "geometry/angle.hpp"
#include "raycast/player.hpp"

struct Camera {
    vec2 position;
    vec2 forward;  // of length 1, like `right`
    vec2 right;
    float focal_length;  // how many pixels something one unit long covers, one unit away
    int width;           // of the view, in pixels
    int height;
};

inline Camera make_camera(const Player& player, float fov, int width, int height) {
    const vec2 forward = direction_of(player.heading);
    const vec2 right(-forward.y, forward.x);
    const auto focal_length = static_cast<float>(width / 2.0 / std::tan(to_radians(fov / 2)));
    return {player.position, forward, right, focal_length, width, height};
}

// The camera plane is a line one unit ahead of the player, and the columns are evenly spaced on it.
// The ray is left longer than 1, reaching just to that line. So a distance measured in rays is the
// distance straight ahead, which is the one that decides how tall a wall looks.
inline vec2 ray_through_column(const Camera& camera, int column) {
    const float across = (column + 0.5f - camera.width / 2.0f) / camera.focal_length;
    return camera.forward + camera.right * across;
}
