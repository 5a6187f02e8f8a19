// A raycaster level with all that it takes to draw it, as stage 44 does.
#pragma once

#include "fast/cast_columns.hpp"
#include "fast/ray_view.hpp"
#include "image/average.hpp"
#include "raycast/minimap.hpp"
#include "stage/choose_atlas.hpp"
#include "stage/choose_doors.hpp"
#include "stage/choose_map.hpp"
#include "stage/choose_player.hpp"
#include "stage/choose_sprites.hpp"

struct Level {
    Map map;
    Doors doors;
    std::vector<Sprite> sprites;
    Player player;
};

inline Level load_level(const Stage& stage) {
    return {choose_map(stage), choose_doors(stage), choose_sprites(stage), choose_player(stage)};
}

struct LevelPainter {
    float fov;
    Atlas atlas;
    PackedAtlas walls{atlas};
    PackedAtlas pictures{load_sprite_atlas()};
    std::vector<Color> colors = average_colors(atlas);

    void draw(Image& frame, const Level& level) const {
        const Camera camera = make_camera(level.player, fov, frame.width, frame.height);
        const auto hits = cast_columns_in_parallel(camera, [&](vec2 ray) {
            return cast_ray(level.map, level.doors, camera.position, ray);
        });
        Image corner(0, 0);
        tbb::parallel_invoke(
            [&] { corner = minimap(level.map, colors, camera, hits); },
            [&] { draw_view_by_rows(frame, camera, hits, walls, level.sprites, pictures); });
        paste_in_corner(frame, corner);
    }
};
