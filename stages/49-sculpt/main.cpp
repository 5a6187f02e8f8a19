// Walk an endless marching-cubes world, and dig and build in it.
#include "fast/renderer.hpp"
#include "overlay/sculpt_hud.hpp"
#include "scenes/horizon.hpp"
#include "stage/world_keeper.hpp"
#include "tools.hpp"

struct Sculptor {
    WorldKeeper keeper;
    Land land{keeper.start().sculpture};
    Body body{keeper.start().feet, {-58, 6}};
    Stroke tool{{}, 2, false, false};
    Renderer renderer;

    explicit Sculptor(const Stage& stage) : keeper(stage, {{stage.options.seed}, {24, 0, 40}}) {
        land.stream(body.feet, INT_MAX);
        move(body, land, {});
    }

    SavedWorld world_now() const {
        return {land.sculpture,
                resting_place(body.feet, [&](vec3 feet) { return fits(land, feet); })};
    }

    After tick(const Input& input) {
        const vec3 was_at = body.feet;
        const bool streamed = land.stream(body.feet, 6);
        move(body, land, input);
        choose_tool(tool, input);
        if (use_tool(land, tool, body, input)) keeper.save(world_now());
        keeper.listen(input, land.model);
        return streamed || body.feet != was_at || !input.is_idle() ? After::changed : After::still;
    }

    void draw(Image& frame) {
        const Viewpoint view{body.eye(), body.eye() + body.forward() * 50.0f, 75, 0.1f};
        renderer.backdrop = horizon_sky(frame, view);
        renderer.draw(frame, view, land.model, afternoon_light, land.blockers);
        draw_cursor(frame, view, aimed_at(body, land), tool, keeper.news());
    }

    void finish() { keeper.close(world_now(), land.model); }
};

void run(const Stage& stage) {
    const auto sculptor = std::make_shared<Sculptor>(stage);
    play(stage, sculptor, sculptor->keeper.fingerprint());
}

int main(int argc, char** argv) {
    return run_stage(argc, argv,
                     {Option::seed, Option::world, Option::exporting, Option::frames,
                      Option::threads, Option::window},
                     run, sculpt_controls);
}
