// Recorded input: one Input for each tick. docs/window.md describes the format.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "window/input.hpp"

struct Replay {
    std::vector<Input> inputs;
    std::optional<int> world = {};  // the fingerprint of the saved world that it starts from

    bool operator==(const Replay&) const = default;
};

Replay load_replay(const std::string& file);
void save_replay(const std::string& file, const Replay& replay);
