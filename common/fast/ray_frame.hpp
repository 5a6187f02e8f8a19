// A whole frame of the fast raycaster: the view, and the small map in its corner.
#pragma once

#include "fast/cast_columns.hpp"
#include "fast/ray_view.hpp"
#include "image/average.hpp"
#include "raycast/doors.hpp"
#include "raycast/minimap.hpp"

// The pictures, prepared once for all frames.
struct RayArt {
    PackedAtlas walls;
    PackedAtlas sprites;
    std::vector<Color> map_colors;

    RayArt(const Atlas& atlas, const Atlas& sprite_atlas)
        : walls(atlas), sprites(sprite_atlas), map_colors(average_colors(atlas)) {}
};

inline void draw_ray_frame(Image& frame, const Camera& camera, const Map& map, const Doors& doors,
                           const std::vector<Sprite>& sprites, const RayArt& art) {
    const std::vector<Hit> hits = cast_columns_in_parallel(
        camera, [&](vec2 ray) { return cast_ray(map, doors, camera.position, ray); });

    // The small map needs nothing of the view, so one thread draws it meanwhile.
    Image corner(0, 0);
    tbb::parallel_invoke(
        [&] { corner = minimap(map, art.map_colors, camera, hits); },
        [&] { draw_view_by_rows(frame, camera, hits, art.walls, sprites, art.sprites); });
    paste_in_corner(frame, corner);
}
