// Each column of the view shows one column of a tile.
#include "cast.hpp"
#include "image/average.hpp"
#include "raycast/camera.hpp"
#include "raycast/map_panel.hpp"
#include "stage/choose_atlas.hpp"
#include "stage/choose_map.hpp"
#include "stage/choose_player.hpp"
#include "view.hpp"

void run(const Stage& stage) {
    const Map map = choose_map(stage);
    const Player player = choose_player(stage);
    const Atlas atlas = choose_atlas(stage);
    const std::vector<Color> colors = average_colors(atlas);

    stage.still([&](Image& frame) {
        MapPanel panel = draw_map(map, colors, frame.width / 2, frame.height);
        Image view(frame.width - panel.image.width, frame.height, rgb(30, 33, 52));
        fill_rectangle(view, {0, view.height / 2}, {view.width, view.height}, rgb(50, 55, 78));
        const Camera camera = make_camera(player, stage.options.fov, view.width, view.height);
        for (int column = 0; column < view.width; ++column) {
            const vec2 ray = ray_through_column(camera, column);
            const Hit hit = cast_ray(map, player.position, ray);
            draw_ray(panel, player.position, ray * hit.distance);
            draw_wall_column(view, camera, column, hit, atlas);
        }
        draw_player(panel, player.position);
        paste(frame, panel.image, {0, 0});
        paste(frame, view, {panel.image.width, 0});
    });
}

int main(int argc, char** argv) {
    return run_stage(argc, argv, {Option::map, Option::pose, Option::fov, Option::textures}, run);
}
