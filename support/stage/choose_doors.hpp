// The doors that the map places, all shut.
#pragma once

#include "raycast/doors.hpp"
#include "stage/stage.hpp"

inline Doors choose_doors(const Stage& stage) {
    const MapFile& map = stage.map_file();
    Doors doors;
    for (const auto& [x, y, letter] : map.things) {
        const bool between_left_and_right = !map.is_floor(x - 1, y) && !map.is_floor(x + 1, y);
        if (letter == 'd') doors[{x, y}] = {{x, y}, between_left_and_right ? 1 : 0};
    }
    return doors;
}
