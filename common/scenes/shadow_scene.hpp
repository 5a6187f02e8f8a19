// The chunks of the landscape, to be seen and to cast shadows.
#pragma once

#include "scenes/landscape.hpp"
#include "world/caster.hpp"
#include "world/chunks.hpp"

inline World landscape_world(unsigned seed) {
    return make_world(landscape_chunks, [=](vec3 point) { return landscape_density(point, seed); });
}

inline Model visible_land(const World& world) {
    Model model;
    for (const auto& [place, chunk] : world) model.push_back(painted_land(chunk.open));
    return model;
}

inline std::vector<Caster> casters_of(const World& world, Lids lids) {
    std::vector<Caster> casters;
    for (const auto& [place, chunk] : world) casters.push_back(make_caster(chunk.mesh(lids)));
    return casters;
}
