// Each wall takes the average colour of its tile.
#include "cast.hpp"
#include "image/average.hpp"
#include "image/texture.hpp"
#include "raycast/camera.hpp"
#include "raycast/map_panel.hpp"
#include "stage/choose_atlas.hpp"
#include "stage/choose_map.hpp"
#include "stage/choose_player.hpp"
#include "view.hpp"

// The tile at any size: each pixel asks which texel lies under its centre.
Image stretched(const Image& tile, int side) {
    Image image(side, side);
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            image.at(x, y) = sample(tile, (vec2(x, y) + 0.5f) / vec2(side));
        }
    }
    return image;
}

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
            draw_wall_column(view, camera, column, hit, colors);
        }
        const int side = std::min(view.width, view.height) * 3 / 8;
        paste(view, stretched(atlas.tile(9), side), {view.width - side, 0});
        draw_player(panel, player.position);
        paste(frame, panel.image, {0, 0});
        paste(frame, view, {panel.image.width, 0});
    });
}

int main(int argc, char** argv) {
    return run_stage(argc, argv, {Option::map, Option::pose, Option::fov, Option::textures}, run);
}
