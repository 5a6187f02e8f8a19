// Keeps a window's input in the file of --record, however the game ends.
#pragma once

#include "io/file.hpp"
#include "io/replay_file.hpp"
#include "window/app.hpp"

struct Recorder {
    std::string file;  // empty if nothing is recorded
    Replay replay;
    std::size_t saved_ticks = 0;

    Recorder(std::string name, std::optional<int> world)
        : file(std::move(name)), replay{{}, world} {
        if (fs::exists(file)) refuse(file, "already exists; record to a new file");
        save();  // so that a bad name shows now, not later
    }

    // Nothing can be saved once the display or the power has gone, so it is saved on the way too:
    // each second at first, and less often as it grows.
    void add(const Input& input) {
        if (file.empty()) return;
        replay.inputs.push_back(input);
        if (replay.inputs.size() < saved_ticks + ticks_per_second + saved_ticks / 64) return;
        try {
            save();
        } catch (const BadInput&) {
            // The last save will say what is wrong, if it still is.
        }
    }

    void save() {
        saved_ticks = replay.inputs.size();
        if (!file.empty()) save_replay(file, replay);
    }
};
