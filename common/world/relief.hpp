// A world as layers: functions of a place, which can be sampled at any scale.
#pragma once

#include "geometry/model.hpp"
#include "geometry/vertex_normals.hpp"

struct Layers {
    float height;    // above the sea
    float warmth;    // at sea level, from 0 to 1
    float moisture;  // from 0 to 1
};

// Mountains are cold. Below the snow, warmth and moisture mix the four corners of a table.
inline vec3 land_color(const Layers& at) {
    const vec3 sea = mix(vec3(0.3f, 0.7f, 0.76f), vec3(0.08f, 0.26f, 0.52f),
                         glm::smoothstep(0.0f, 3.5f, -at.height));
    const float warmth = at.warmth - at.height / 14;
    const float wet = glm::smoothstep(0.35f, 0.6f, at.moisture);
    const vec3 cool =
        mix(vec3(0.56f, 0.54f, 0.46f), vec3(0.24f, 0.48f, 0.32f), wet);  // moor, forest
    const vec3 hot =
        mix(vec3(0.92f, 0.76f, 0.46f), vec3(0.38f, 0.62f, 0.24f), wet);  // desert, swamp
    const vec3 land = mix(cool, hot, glm::smoothstep(0.25f, 0.6f, warmth));
    const vec3 snowed = mix(vec3(0.94f, 0.95f, 1), land, glm::smoothstep(0.0f, 0.1f, warmth));
    return mix(sea, snowed, glm::smoothstep(-0.2f, 0.05f, at.height));
}

// A grid of cells around a place. The spacing is a power of two and vertices
// lie on multiples of it, so that they stay put while the view moves, and the land does not swim.
template <typename LayersAt>
Part relief_patch(vec2 centre, float least_width, ivec2 cells, LayersAt layers_at) {
    float spacing = 1.0f / 64;
    while (spacing * cells.x < least_width) spacing *= 2;
    const vec2 corner = (floor(centre / spacing) - vec2(cells / 2)) * spacing;

    Part part;
    for (int z = 0; z <= cells.y; ++z) {
        for (int x = 0; x <= cells.x; ++x) {
            const vec2 place = corner + vec2(x, z) * spacing;
            const Layers layers = layers_at(place);
            const int vertex =
                part.mesh.add_vertex({place.x, std::max(layers.height, 0.0f), place.y});
            part.colors.push_back(land_color(layers));
            if (x == 0 || z == 0) continue;
            const int behind = vertex - cells.x - 1;
            part.mesh.triangles.insert(
                part.mesh.triangles.end(),
                {{vertex, behind, behind - 1}, {vertex, behind - 1, vertex - 1}});
        }
    }
    part.normals = vertex_normals(part.mesh);
    return part;
}
