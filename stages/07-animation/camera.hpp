// The camera decides which way each column of the view looks.
#pragma once

#include "geometry/angle.hpp"
#include "raycast/player.hpp"

struct Camera {
    vec2 position;
    float heading;
    float fov;           // degrees from the view's left edge to its right
    float focal_length;  // how many pixels something one unit long covers, one unit away
    int width;           // of the view, in pixels
    int height;
};

inline Camera make_camera(const Player& player, float fov, int width, int height) {
    const auto focal_length = static_cast<float>(width / to_radians(fov));
    return {player.position, player.heading, fov, focal_length, width, height};
}

inline vec2 ray_through_column(const Camera& camera, int column) {
    const float across =
        (column + 0.5f) / camera.width - 0.5f;  // -1/2 at the left, 1/2 at the right
    return direction_of(camera.heading + across * camera.fov);
}
