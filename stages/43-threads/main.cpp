// The same raycaster, on every core.
#include "fast/cast_columns.hpp"
#include "image/average.hpp"
#include "raycast/camera.hpp"
#include "raycast/doors.hpp"
#include "raycast/minimap.hpp"
#include "raycast/sprites.hpp"
#include "raycast/view.hpp"
#include "scenes/walk.hpp"
#include "stage/choose_atlas.hpp"
#include "stage/choose_doors.hpp"
#include "stage/choose_map.hpp"
#include "stage/choose_player.hpp"
#include "stage/choose_sprites.hpp"

// The second loop starts when the first has ended, so walls still cover the floor.
void draw_view_in_parallel(Image& view, const Camera& camera, const std::vector<Hit>& hits,
                           const Atlas& atlas) {
    in_parallel(view.height, [&](int row) { draw_floor_row(view, camera, row, atlas); });
    in_parallel(view.width,
                [&](int column) { draw_wall_column(view, camera, column, hits[column], atlas); });
}

void run(const Stage& stage) {
    const Map map = choose_map(stage);
    Doors doors = choose_doors(stage);
    const Walk walk = take_walk(map, doors, choose_player(stage));
    const Atlas atlas = choose_atlas(stage);
    const std::vector<Color> colors = average_colors(atlas);
    const std::vector<Sprite> sprites = choose_sprites(stage);
    const Atlas sprite_atlas = load_sprite_atlas();

    stage.animate([&](Image& frame, float progress) {
        const Player player = walk.at(progress);
        open_doors_near(doors, player.position);
        const Camera camera = make_camera(player, stage.options.fov, frame.width, frame.height);
        const std::vector<Hit> hits = cast_columns_in_parallel(
            camera, [&](vec2 ray) { return cast_ray(map, doors, camera.position, ray); });

        // The small map needs nothing of the view, so one thread draws it meanwhile.
        Image corner(0, 0);
        const auto draw_corner = [&] { corner = minimap(map, colors, camera, hits); };
        tbb::parallel_invoke(draw_corner, [&] {
            draw_view_in_parallel(frame, camera, hits, atlas);
            draw_sprites(frame, camera, hits, sprites, sprite_atlas);
        });
        paste_in_corner(frame, corner);
    });
}

int main(int argc, char** argv) {
    return run_stage(
        argc, argv,
        {Option::map, Option::pose, Option::fov, Option::textures, Option::frames, Option::threads},
        run);
}
