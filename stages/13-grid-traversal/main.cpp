// Exact rays: step from grid line to grid line.
#include "image/average.hpp"
#include "raycast/camera.hpp"
#include "raycast/grid_walk.hpp"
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
        Image view(frame.width - panel.image.width, frame.height);
        const Camera camera = make_camera(player, stage.options.fov, view.width, view.height);
        const std::vector<Hit> hits =
            cast_columns(camera, [&](vec2 ray) { return cast_ray(map, camera.position, ray); });

        draw_view(view, camera, hits, atlas);
        for (int column = 0; column < view.width; ++column) {
            draw_ray(panel, camera.position,
                     ray_through_column(camera, column) * hits[column].distance);
        }
        draw_player(panel, player.position);
        paste(frame, panel.image, {0, 0});
        paste(frame, view, {panel.image.width, 0});
    });
}

int main(int argc, char** argv) {
    return run_stage(argc, argv, {Option::map, Option::pose, Option::fov, Option::textures}, run);
}
