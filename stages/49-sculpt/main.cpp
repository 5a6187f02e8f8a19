// Walk an endless marching-cubes world, and dig and build in it.
#include "body.hpp"
#include "fast/renderer.hpp"
#include "scenes/sculpt_hud.hpp"
#include "stage/export_if_asked.hpp"
#include "stage/threads.hpp"
#include "stage/world_keeper.hpp"

// Returns whether the land changed.
bool use_tools(Land& land, Stroke& tool, const Body& body, const Input& input) {
    for (const auto& [key, radius] :
         {std::pair(Key::one, 1), {Key::two, 2}, {Key::three, 3}, {Key::four, 4}}) {
        if (input.hits(key)) tool.radius = radius;
    }
    tool.is_block ^= input.hits(Key::b);
    tool.builds = input.hits(Key::g) || input.hits(Key::right_click);
    std::vector<Stroke>& strokes = land.sculpture.strokes;
    if (input.hits(Key::z) && !strokes.empty()) {
        const Stroke undone = strokes.back();
        strokes.pop_back();
        land.rebuild_around(undone);
        return true;
    }
    const std::optional<ivec3> aim = aimed_at(body, land);
    if (!aim || !(tool.builds || input.hits(Key::f) || input.hits(Key::click))) return false;
    tool.centre = *aim;
    land.rebuild_around(strokes.emplace_back(tool));
    return true;
}

void run(const Stage& stage) {
    const ThreadLimit limit(stage);
    WorldKeeper keeper(stage);
    const SavedWorld saved = keeper.open({{stage.options.seed}, {24, 0, 40}});
    Land land{saved.sculpture};
    Body body{saved.feet, {-58, 6}};
    Stroke tool{{}, 2, false, false};
    Renderer renderer;
    std::string note;
    land.stream(body.feet, INT_MAX);
    move(body, land, {});

    const auto tick = [&](const Input& input) {
        const vec3 was_at = body.feet;
        const bool streamed = land.stream(body.feet, 6);
        move(body, land, input);
        if (use_tools(land, tool, body, input)) {
            keeper.save({land.sculpture, resting_place(body, land)});
        }
        if (input.pressed != 0) note = input.hits(Key::x) ? export_now(stage, land.model) : "";
        return streamed || distance(was_at, body.feet) > 0 || input.held != 0 ||
                       input.look != ivec2(0)
                   ? After::changed
                   : After::still;
    };
    const auto draw = [&](Image& frame) {
        const Viewpoint view{body.eye(), body.eye() + body.forward() * 50.0f, 75, 0.1f};
        renderer.backdrop = horizon_sky(frame, view);
        renderer.draw(frame, view, land.model, afternoon_light, land.casters);
        draw_cursor(frame, view, aimed_at(body, land), tool,
                    keeper.trouble.empty() ? note : "not saved: " + keeper.trouble);
    };
    play(stage, {tick, draw});
    keeper.close({land.sculpture, resting_place(body, land)});
    stage.report("strokes", land.sculpture.strokes.size());
    export_if_asked(stage, land.model);
}

int main(int argc, char** argv) {
    return run_stage(argc, argv,
                     {Option::seed, Option::world, Option::exporting, Option::frames,
                      Option::threads, Option::window},
                     run,
                     "WASD: walk  drag: look  space: jump  F, click: dig  G, right click: build  "
                     "1-4: size  B: blocks  Z: undo  X: export");
}
