// The smallest host: it keeps a stage's frame and numbers, and ticks only when it is told to.
#pragma once

#include <map>

#include "stage/play.hpp"

struct MemoryHost {
    Stage stage;
    Image frame;  // the still one, or the session's latest
    std::map<std::string, double> reports = {};
    std::shared_ptr<const Session> session = {};

    MemoryHost(const Options& options, void (*run)(const Stage&))
        : stage{options, {}}, frame(options.width, options.height) {
        stage.host.still = [this](const Draw& draw) { draw(frame); };
        stage.host.animate = [this](const DrawMoment& draw, float poster) { draw(frame, poster); };
        stage.host.play = [this](const std::shared_ptr<const Session>& given) { session = given; };
        stage.host.time = [](const std::string&, const Work& work) { work(); };
        stage.host.report = [this](const std::string& name, double value) {
            reports[name] = value;
        };
        run(stage);
        if (session) session->app.draw(frame);
    }
    MemoryHost(const MemoryHost&) = delete;
    MemoryHost& operator=(const MemoryHost&) = delete;

    // Only for a stage that has handed over a session.
    void play(const std::vector<Input>& inputs) {
        for (const Input& input : inputs) {
            if (session->app.tick(input) == After::quit) break;
        }
        session->app.draw(frame);
    }
};
