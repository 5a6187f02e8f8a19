// A sphere around each node and everything below it, so that one test can rule all of that out.
#pragma once

#include <algorithm>

#include "geometry/scene.hpp"

struct Sphere {
    vec3 centre;
    float radius;
};

// It points into the scene, and must be built again when a node moves.
struct Bounds {
    const Node* node;
    mat4 to_world;
    Sphere sphere = {};
    std::vector<Bounds> children = {};
};

// Not the smallest that holds them all, but near it: centred on the box around them.
inline Sphere enclose(const std::vector<Sphere>& spheres) {
    if (spheres.empty()) return {};
    vec3 low = spheres[0].centre;
    vec3 high = low;
    for (const Sphere& sphere : spheres) {
        low = min(low, sphere.centre - sphere.radius);
        high = max(high, sphere.centre + sphere.radius);
    }
    Sphere whole{(low + high) / 2.0f, 0};
    for (const Sphere& sphere : spheres) {
        whole.radius =
            std::max(whole.radius, distance(whole.centre, sphere.centre) + sphere.radius);
    }
    return whole;
}

inline Bounds find_bounds(const Model& stock, const Node& node, const mat4& parent = mat4(1)) {
    Bounds bounds{&node, parent * node.transform};
    std::vector<Sphere> contents;
    for (const int part : node.parts) {
        for (const vec3 position : stock[part].mesh.positions) {
            contents.push_back(
                {bounds.to_world * vec4(position, 1), 0.01f});  // a margin for rounding
        }
    }
    for (const Node& child : node.children) {
        contents.push_back(
            bounds.children.emplace_back(find_bounds(stock, child, bounds.to_world)).sphere);
    }
    bounds.sphere = enclose(contents);
    return bounds;
}
