// The raycaster in a window, with you at the controls.
#include "raycast/movement.hpp"
#include "scenes/level.hpp"
#include "stage/play.hpp"
#include "stage/threads.hpp"
#include "window/steering.hpp"

void run(const Stage& stage) {
    const ThreadLimit limit(stage);
    const LevelPainter painter{stage.options.fov, choose_atlas(stage)};
    Level level = load_level(stage);
    Player& player = level.player;
    open_doors_near(level.doors, player.position);

    const auto tick = [&](const Input& input) {
        player.heading += turning(input).x;
        player.position = slide(level.map, level.doors, player.position,
                                walking(input, player.heading) * (3 * tick_seconds));
        open_doors_near(level.doors, player.position);
        return input.is_idle() ? After::still : After::changed;
    };
    play(stage, {tick, [&](Image& frame) { painter.draw(frame, level); }});
}

int main(int argc, char** argv) {
    return run_stage(argc, argv,
                     {Option::map, Option::pose, Option::fov, Option::textures, Option::frames,
                      Option::threads, Option::window},
                     run, "WASD, arrows: walk   drag: look");
}
