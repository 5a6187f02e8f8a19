// The shooter's levels.
#pragma once

#include "stage/load_level.hpp"

// The map of --map, or else ours.
inline std::vector<Level> load_levels(const Stage& stage) {
    stage.map_file("maps/dungeon.txt");
    std::vector<Level> levels = {load_level(stage)};
    for (const char* file :
         {"maps/library.txt", "maps/keep.txt", "maps/ruins.txt", "maps/cave.txt"}) {
        if (!stage.options.map.empty()) break;
        Stage other{};
        other.map_file(file);
        levels.push_back(load_level(other));
    }
    return levels;
}
