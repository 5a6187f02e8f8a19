// A full turn on the spot, as numbered frames, with a colour for each kind of wall.
#include "camera.hpp"
#include "cast.hpp"
#include "raycast/map_panel.hpp"
#include "scenes/wall_colors.hpp"
#include "stage/choose_map.hpp"
#include "stage/choose_player.hpp"
#include "view.hpp"

// Where the animation is at, from 0 to 1, is all that a frame may depend on.
Player turned(const Player& start, float progress) {
    return {start.position, start.heading + 360 * progress};
}

void run(const Stage& stage) {
    const Map map = choose_map(stage);
    const Player start = choose_player(stage);
    const std::vector<Color> colors = wall_colors();

    stage.animate([&](Image& frame, float progress) {
        const Player player = turned(start, progress);
        MapPanel panel = draw_map(map, colors, frame.width / 2, frame.height);
        Image view(frame.width - panel.image.width, frame.height, rgb(30, 33, 52));
        fill_rectangle(view, {0, view.height / 2}, {view.width, view.height}, rgb(50, 55, 78));
        const Camera camera = make_camera(player, stage.options.fov, view.width, view.height);
        for (int column = 0; column < view.width; ++column) {
            const vec2 ray = ray_through_column(camera, column);
            const Hit hit = cast_ray(map, player.position, ray);
            draw_ray(panel, player.position, ray * hit.distance);
            draw_wall_column(view, camera, column, hit, colors);
        }
        draw_player(panel, player.position);
        paste(frame, panel.image, {0, 0});
        paste(frame, view, {panel.image.width, 0});
    });
}

int main(int argc, char** argv) {
    return run_stage(argc, argv, {Option::map, Option::pose, Option::fov, Option::frames}, run);
}
