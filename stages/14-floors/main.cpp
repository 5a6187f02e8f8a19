// A floor, a ceiling and fog. The view fills the frame.
#include "image/average.hpp"
#include "raycast/camera.hpp"
#include "raycast/grid_walk.hpp"
#include "raycast/minimap.hpp"
#include "raycast/view.hpp"
#include "stage/choose_atlas.hpp"
#include "stage/choose_map.hpp"
#include "stage/choose_player.hpp"

void run(const Stage& stage) {
    const Map map = choose_map(stage);
    const Player player = choose_player(stage);
    const Atlas atlas = choose_atlas(stage);
    const std::vector<Color> colors = average_colors(atlas);

    stage.still([&](Image& frame) {
        const Camera camera = make_camera(player, stage.options.fov, frame.width, frame.height);
        const std::vector<Hit> hits =
            cast_columns(camera, [&](vec2 ray) { return cast_ray(map, camera.position, ray); });

        draw_view(frame, camera, hits, atlas);
        paste_in_corner(frame, minimap(map, colors, camera, hits));
    });
}

int main(int argc, char** argv) {
    return run_stage(argc, argv, {Option::map, Option::pose, Option::fov, Option::textures}, run);
}
