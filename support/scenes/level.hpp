// A level of the raycaster, with the player in it.
#pragma once

#include "raycast/doors.hpp"
#include "raycast/player.hpp"
#include "raycast/sprites.hpp"

struct Level {
    Map map;
    Doors doors;
    std::vector<Sprite> sprites;
    Player player;
};
