// The same raycaster, in memory order and several pixels at once.
#include "fast/ray_frame.hpp"
#include "scenes/walk.hpp"
#include "stage/choose_atlas.hpp"
#include "stage/choose_doors.hpp"
#include "stage/choose_map.hpp"
#include "stage/choose_player.hpp"
#include "stage/choose_sprites.hpp"

void run(const Stage& stage) {
    const Map map = choose_map(stage);
    Doors doors = choose_doors(stage);
    const Walk walk = take_walk(map, doors, choose_player(stage));
    const std::vector<Sprite> sprites = choose_sprites(stage);
    const RayArt art(choose_atlas(stage), load_sprite_atlas());

    stage.animate([&](Image& frame, float progress) {
        const Player player = walk.at(progress);
        open_doors_near(doors, player.position);
        const Camera camera = make_camera(player, stage.options.fov, frame.width, frame.height);
        draw_ray_frame(frame, camera, map, doors, sprites, art);
    });
}

int main(int argc, char** argv) {
    return run_stage(
        argc, argv,
        {Option::map, Option::pose, Option::fov, Option::textures, Option::frames, Option::threads},
        run);
}
