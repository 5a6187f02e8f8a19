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

// A world, with the text that it was read from.
struct WorldText {
    SavedWorld world;
    std::string bytes;
    std::vector<int> lines;  // the numbers of the player's, of each stroke's, and of "end"
};

// `file` only names the bytes in messages.
WorldText parse_world(const std::string& file, std::string bytes);
WorldText load_world(const std::string& file);

// In its plainest form, with no comments.
std::string text_of(const SavedWorld& world);

// The old text, changed only where `world` differs from it. Every comment stays.
std::string revised(const WorldText& old, const SavedWorld& world);

// A number that tells worlds apart, however their files are laid out.
int fingerprint_of(const SavedWorld& world);
