// From a scene's tree to parts in their places in the world.
#pragma once

#include "geometry/scene.hpp"
#include "world/blocker.hpp"

// A node's place is its parent's, followed by its own transform.
inline void place_parts(const Model& stock, const Node& node, const mat4& parent, Model& placed) {
    const mat4 to_world = parent * node.transform;
    for (const int part : node.parts) placed.push_back(transformed(stock[part], to_world));
    for (const Node& child : node.children) place_parts(stock, child, to_world, placed);
}

inline Model placed_parts(const Model& stock, const Node& node) {
    Model placed;
    place_parts(stock, node, mat4(1), placed);
    return placed;
}

inline std::vector<Blocker> blockers_of(const Model& model) {
    std::vector<Blocker> blockers;
    for (const Part& part : model) blockers.push_back(make_blocker(part.mesh));
    return blockers;
}
