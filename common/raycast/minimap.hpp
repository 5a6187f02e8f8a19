// The map panel, small, in the frame's upper right corner.
#pragma once

#include "raycast/camera.hpp"
#include "raycast/hit.hpp"
#include "raycast/map_panel.hpp"

// A whole large map would shrink to a blur, so we show a window of it, with the player inside.
struct MapWindow {
    ivec2 corner;  // its first cell, on the whole map
    Map map;
};

inline MapWindow window_around(const Map& map, vec2 position) {
    const ivec2 whole(map.width, map.height);
    const ivec2 size = min(whole, 32);
    MapWindow window{clamp(ivec2(position) - size / 2, ivec2(0), whole - size),
                     {size.x, size.y, {}}};
    for (int y = 0; y < size.y; ++y) {
        for (int x = 0; x < size.x; ++x) {
            window.map.tiles.push_back(map.tile_at(window.corner + ivec2(x, y)));
        }
    }
    return window;
}

inline Image minimap(const Map& map, const std::vector<Color>& colors, const Camera& camera,
                     const std::vector<Hit>& hits) {
    const int side = std::min(camera.width, camera.height) / 4;
    const MapWindow window = window_around(map, camera.position);
    const vec2 position = camera.position - vec2(window.corner);
    MapPanel panel = draw_map(window.map, colors, side, side);
    // One ray for each pixel of the panel's side is enough to fill the cone.
    for (int ray = 0; ray < side; ++ray) {
        const int column = ray * camera.width / side;
        const float distance = std::min(hits[column].distance, 64.0f);  // well out of the window
        draw_ray(panel, position, ray_through_column(camera, column) * distance);
    }
    draw_player(panel, position);
    return panel.image;
}

inline void paste_in_corner(Image& frame, const Image& square) {
    const int margin = square.width / 12;
    paste(frame, square, {frame.width - square.width - margin, margin});
}
