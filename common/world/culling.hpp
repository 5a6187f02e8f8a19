// Frustum culling: leaving out the nodes that the camera cannot see.
#pragma once

#include "world/bounds.hpp"

// The planes around what is seen. dot(plane, point) is the point's distance inside one.
using Frustum = std::array<vec4, 5>;

// A point is in view if -w <= x <= w, -w <= y <= w and z <= w. Each of x, y, z and w is one row of
// the matrix times the point, so sums of rows are these tests as planes in the world.
inline Frustum frustum_of(const mat4& to_clip) {
    const mat4 rows = transpose(to_clip);
    Frustum planes = {rows[3] + rows[0], rows[3] - rows[0], rows[3] + rows[1], rows[3] - rows[1],
                      rows[3] - rows[2]};
    for (vec4& plane : planes) plane /= length(vec3(plane));
    return planes;
}

inline bool may_be_seen(const Frustum& frustum, const Sphere& sphere) {
    return std::ranges::all_of(
        frustum, [&](vec4 plane) { return dot(plane, vec4(sphere.centre, 1)) >= -sphere.radius; });
}

inline void find_visible(const Bounds& bounds, const Frustum& frustum,
                         std::vector<const Bounds*>& visible) {
    if (!may_be_seen(frustum, bounds.sphere)) return;
    visible.push_back(&bounds);
    for (const Bounds& child : bounds.children) find_visible(child, frustum, visible);
}

// The nodes' parts in their places, with those that share a texture next to each other.
inline Model batched_parts(const Model& stock, const std::vector<const Bounds*>& nodes) {
    std::vector<Model> batches(stock.size());  // by the first part of the stock with that texture
    for (const Bounds* bounds : nodes) {
        for (const int part : bounds->node->parts) {
            int batch = 0;
            while (stock[batch].texture != stock[part].texture) ++batch;
            batches[batch].push_back(transformed(stock[part], bounds->to_world));
        }
    }
    Model model;
    for (Model& batch : batches) std::ranges::move(batch, std::back_inserter(model));
    return model;
}
