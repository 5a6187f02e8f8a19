// A scripted walk: the keys that a player might hold, and for how long.
#pragma once

#include "geometry/angle.hpp"
#include "raycast/movement.hpp"

struct Walk {
    std::vector<Player> path;

    const Player& at(float progress) const {
        return path[static_cast<int>(progress * path.size())];
    }
};

inline Walk take_walk(const Map& map, Doors doors, Player player) {
    struct Leg {
        int ticks;
        float cells_per_tick;
        float degrees_per_tick;
    };
    // The walk is 10 cells long, and a large map may have a million doors that it never meets.
    std::erase_if(doors, [&](const auto& entry) {
        return distance(vec2(entry.second.cell), player.position) > 16;
    });
    Walk walk;
    for (const Leg leg : {Leg{60, 0.025f, 0.35f},
                          {60, 0.025f, -0.2f},
                          {110, 0.035f, 0},
                          {50, 0.02f, -0.4f},
                          {80, 0.025f, -0.3f}}) {
        for (int tick = 0; tick < leg.ticks; ++tick) {
            walk.path.push_back(player);
            open_doors_near(doors, player.position);
            player.heading += leg.degrees_per_tick;
            const vec2 motion = direction_of(player.heading) * leg.cells_per_tick;
            player.position = slide(map, doors, player.position, motion);
        }
    }
    return walk;
}
