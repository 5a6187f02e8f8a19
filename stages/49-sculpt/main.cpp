// Walk an endless marching-cubes world, and dig and build in it.
#include "fast/renderer.hpp"
#include "scenes/sculpt_hud.hpp"
#include "stage/threads.hpp"
#include "stage/world_keeper.hpp"
#include "tools.hpp"

void run(const Stage& stage) {
    const ThreadLimit limit(stage);
    WorldKeeper keeper(stage, {{stage.options.seed}, {24, 0, 40}});
    Land land{keeper.start().sculpture};
    Body body{keeper.start().feet, {-58, 6}};
    Stroke tool{{}, 2, false, false};
    Renderer renderer;
    land.stream(body.feet, INT_MAX);
    move(body, land, {});
    const auto world_now = [&] {
        return SavedWorld{land.sculpture,
                          resting_place(body.feet, [&](vec3 feet) { return fits(land, feet); })};
    };

    const auto tick = [&](const Input& input) {
        const vec3 was_at = body.feet;
        const bool streamed = land.stream(body.feet, 6);
        move(body, land, input);
        choose_tool(tool, input);
        if (use_tool(land, tool, body, input)) keeper.save(world_now());
        keeper.export_on_key(input, land.model);
        return streamed || body.feet != was_at || !input.is_idle() ? After::changed : After::still;
    };
    const auto draw = [&](Image& frame) {
        const Viewpoint view{body.eye(), body.eye() + body.forward() * 50.0f, 75, 0.1f};
        renderer.backdrop = horizon_sky(frame, view);
        renderer.draw(frame, view, land.model, afternoon_light, land.casters);
        draw_cursor(frame, view, aimed_at(body, land), tool, keeper.news());
    };
    keeper.play({tick, draw});
    keeper.close(world_now(), land.model);
}

int main(int argc, char** argv) {
    return run_stage(argc, argv,
                     {Option::seed, Option::world, Option::exporting, Option::frames,
                      Option::threads, Option::window},
                     run, sculpt_controls);
}
