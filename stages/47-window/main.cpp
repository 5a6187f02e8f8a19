// The raycaster in a window, with you at the controls.
#include "fast/ray_frame.hpp"
#include "raycast/movement.hpp"
#include "stage/choose_atlas.hpp"
#include "stage/load_level.hpp"
#include "stage/play.hpp"
#include "window/steering.hpp"

struct Stroll {
    Level level;
    RayArt art;
    float fov;

    explicit Stroll(const Stage& stage)
        : level(load_level(stage)),
          art(choose_atlas(stage), load_sprite_atlas()),
          fov(stage.options.fov) {
        open_doors_near(level.doors, level.player.position);
    }

    After tick(const Input& input) {
        Player& player = level.player;
        player.heading += turning(input).x;
        player.position = slide(level.map, level.doors, player.position,
                                walking(input, player.heading) * (3 * tick_seconds));
        open_doors_near(level.doors, player.position);
        return input.is_idle() ? After::still : After::changed;
    }

    void draw(Image& frame) const {
        const Camera camera = make_camera(level.player, fov, frame.width, frame.height);
        draw_ray_frame(frame, camera, level.map, level.doors, level.sprites, art);
    }
};

// The game goes on after this function has returned, so its state cannot be a local variable.
void run(const Stage& stage) {
    play(stage, std::make_shared<Stroll>(stage));
}

int main(int argc, char** argv) {
    return run_stage(argc, argv,
                     {Option::map, Option::pose, Option::fov, Option::textures, Option::frames,
                      Option::threads, Option::window},
                     run, "WASD, arrows: walk   drag: look");
}
