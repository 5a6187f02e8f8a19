// The chunks of the landscape, to be seen and to cast shadows.
#pragma once

#include "scenes/landscape.hpp"
#include "world/blocker.hpp"
#include "world/chunks.hpp"

inline World landscape_world(unsigned seed) {
    return make_world(landscape_chunks, [=](vec3 point) { return landscape_density(point, seed); });
}

inline Model visible_land(const World& world) {
    Model model;
    for (const auto& [place, chunk] : world) model.push_back(painted_land(chunk.open));
    return model;
}

inline std::vector<Blocker> blockers_of(const World& world, Lids lids) {
    std::vector<Blocker> blockers;
    for (const auto& [place, chunk] : world) blockers.push_back(make_blocker(chunk.mesh(lids)));
    return blockers;
}
