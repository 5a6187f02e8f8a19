// What a stage can ask of whatever runs it. The hosts themselves are in host/, which no stage
// includes.
#pragma once

#include <functional>
#include <memory>
#include <string>

#include "image/image.hpp"

using Draw = std::function<void(Image& frame)>;
using DrawMoment = std::function<void(Image& frame, float progress)>;
using Work = std::function<void()>;

struct Session;  // in stage/play.hpp

struct Host {
    // These two call `draw` as often as they like, and not after they have returned.
    std::function<void(const Draw& draw)> still;
    std::function<void(const DrawMoment& draw, float poster)> animate;

    // This one keeps the session, and returns at once. It ticks once the stage has returned too.
    std::function<void(const std::shared_ptr<const Session>& session)> play;

    std::function<void(const std::string& name, const Work& work)> time;
    std::function<void(const std::string& name, double value)> report;

    // Does slow work, and may show meanwhile what it is doing.
    std::function<void(const std::string& doing, const Work& work)> wait_for =
        [](const std::string&, const Work& work) { work(); };

    bool has_player = false;  // whether a person gives the input, and not a recording
};
