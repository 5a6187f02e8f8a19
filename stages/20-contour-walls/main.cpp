// A cave: the raycaster's walls are contour lines.
#include "contour_cast.hpp"
#include "image/average.hpp"
#include "raycast/camera.hpp"
#include "raycast/minimap.hpp"
#include "raycast/sprites.hpp"
#include "raycast/view.hpp"
#include "scenes/cave.hpp"
#include "stage/choose_atlas.hpp"
#include "stage/choose_map.hpp"
#include "stage/choose_player.hpp"
#include "stage/choose_sprites.hpp"

void run(const Stage& stage) {
    const Field field = cave_field(stage.map_file("maps/cave.txt"));
    const Map map = choose_map(stage);
    const Player player = choose_player(stage);
    const Atlas atlas =
        stage.options.textures.empty() ? for_a_cave(choose_atlas(stage)) : choose_atlas(stage);
    const std::vector<Color> colors = average_colors(atlas);
    const std::vector<Sprite> sprites = choose_sprites(stage);
    const Atlas sprite_atlas = load_sprite_atlas();

    stage.still([&](Image& frame) {
        const Camera camera = make_camera(player, stage.options.fov, frame.width, frame.height);
        const std::vector<Hit> hits = cast_columns(
            camera, [&](vec2 ray) { return cast_ray(map, field, camera.position, ray); });

        draw_view(frame, camera, hits, atlas);
        draw_sprites(frame, camera, hits, sprites, sprite_atlas);
        paste_in_corner(frame, minimap(map, colors, camera, hits));
    });
}

int main(int argc, char** argv) {
    return run_stage(argc, argv, {Option::map, Option::pose, Option::fov, Option::textures}, run);
}
