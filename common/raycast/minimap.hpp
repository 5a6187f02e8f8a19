// The map panel, small, in the frame's upper right corner.
#pragma once

#include "raycast/camera.hpp"
#include "raycast/hit.hpp"
#include "raycast/map_panel.hpp"

inline Image minimap(const Map& map, const std::vector<Color>& colors, const Camera& camera,
                     const std::vector<Hit>& hits) {
    const int side = std::min(camera.width, camera.height) / 4;
    MapPanel panel = draw_map(map, colors, side, side);
    // One ray for each pixel of the panel's side is enough to fill the cone.
    for (int ray = 0; ray < side; ++ray) {
        const int column = ray * camera.width / side;
        draw_ray(panel, camera.position,
                 ray_through_column(camera, column) * hits[column].distance);
    }
    draw_player(panel, camera.position);
    return panel.image;
}

inline void paste_in_corner(Image& frame, const Image& square) {
    const int margin = square.width / 12;
    paste(frame, square, {frame.width - square.width - margin, margin});
}
