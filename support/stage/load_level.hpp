// The level of --map and --pose.
#pragma once

#include "scenes/level.hpp"
#include "stage/choose_doors.hpp"
#include "stage/choose_map.hpp"
#include "stage/choose_player.hpp"
#include "stage/choose_sprites.hpp"

inline Level load_level(const Stage& stage) {
    return {choose_map(stage), choose_doors(stage), choose_sprites(stage), choose_player(stage)};
}
