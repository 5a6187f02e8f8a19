// Handing an interactive program to the host.
#pragma once

#include <memory>

#include "stage/stage.hpp"
#include "window/app.hpp"

struct Session {
    App app;
    Work finish;               // once, after the last tick
    std::optional<int> world;  // the fingerprint of the saved world that it starts from
};

// The same App, with the stage's controls drawn over each frame.
App with_controls(const Stage& stage, const App& app);

// The program has tick(input), draw(frame) and perhaps finish(). It lives as long as the host plays
// it.
template <typename Program>
void play(const Stage& stage, const std::shared_ptr<Program>& program,
          std::optional<int> world = {}) {
    const App app = {[program](const Input& input) { return program->tick(input); },
                     [program](Image& frame) { program->draw(frame); }};
    const auto finish = [=] {
        if constexpr (requires { program->finish(); }) program->finish();
    };
    stage.host.play(std::make_shared<Session>(Session{with_controls(stage, app), finish, world}));
}
