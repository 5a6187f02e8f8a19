// Saved worlds. docs/window.md describes the format.
#pragma once

#include <string>

#include "world/sculpture.hpp"

constexpr int farthest_stroke = 30'000;

struct SavedWorld {
    Sculpture sculpture;
    ivec3 feet;

    bool operator==(const SavedWorld&) const = default;
};

SavedWorld load_world(const std::string& file);
void save_world(const std::string& file, const SavedWorld& world);
