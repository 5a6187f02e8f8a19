// The world seen from above.
#pragma once

#include "image/rectangle.hpp"
#include "raycast/map.hpp"

struct MapPanel {
    Image image;
    float scale;  // pixels per cell

    // The middle of the map goes to the middle of the image.
    vec2 offset;
    ivec2 pixel_at(vec2 point) const { return floor(offset + point * scale); }
};

inline MapPanel draw_map(const Map& map, const std::vector<Color>& colors, int width, int height) {
    const vec2 room(width, height);
    const vec2 cells(map.width, map.height);
    const float scale = 0.94f * std::min(room.x / cells.x, room.y / cells.y);
    MapPanel panel{Image(width, height, rgb(22, 25, 38)), scale, (room - cells * scale) / 2.0f};

    // Where cells are smaller than pixels, one cell stands for a block of them.
    const int block = 1 + std::max(map.width / (width + 1), map.height / (height + 1));
    for (int y = 0; y < map.height; y += block) {
        for (int x = 0; x < map.width; x += block) {
            const int tile = map.tile_at({x, y});
            const Color ground = (x + y) % 2 == 0 ? rgb(44, 51, 72) : rgb(39, 45, 65);
            fill_rectangle(panel.image, panel.pixel_at({x, y}),
                           panel.pixel_at({x + block, y + block}),
                           tile == no_wall ? ground : colors[tile % colors.size()]);
        }
    }
    return panel;
}

// A line of dots, one for each pixel of its length.
inline void draw_ray(MapPanel& panel, vec2 origin, vec2 reach) {
    const int dots = static_cast<int>(length(reach) * panel.scale);
    for (int n = 0; n < dots; ++n) {
        const ivec2 pixel = panel.pixel_at(origin + reach * (static_cast<float>(n) / dots));
        fill_rectangle(panel.image, pixel, pixel + 1, rgb(250, 196, 84));
    }
}

inline void draw_player(MapPanel& panel, vec2 position) {
    const ivec2 centre = panel.pixel_at(position);
    const int radius = std::max(2, static_cast<int>(panel.scale / 5));  // visible on any map
    fill_rectangle(panel.image, centre - radius, centre + radius, rgb(255, 250, 240));
}
