// The player of --pose, or else the map's own start.
#pragma once

#include <cmath>

#include "io/bad_input.hpp"
#include "raycast/player.hpp"
#include "stage/stage.hpp"

inline Player choose_player(const Stage& stage) {
    Pose pose = *stage.map_file().start;
    if (const auto& given = stage.options.pose) pose = {(*given)[0], (*given)[1], (*given)[2]};
    if (const auto fault = fault_of(pose, stage.map_file())) throw BadInput("--pose " + *fault);

    // Rounding to float must not carry a point that is just short of a wall into it.
    const auto in_same_cell = [](double coordinate) {
        const auto next_line = static_cast<float>(std::floor(coordinate) + 1);
        return std::min(static_cast<float>(coordinate), std::nextafter(next_line, 0.0f));
    };
    return {{in_same_cell(pose.x), in_same_cell(pose.y)},
            static_cast<float>(std::fmod(pose.degrees, 360))};
}
