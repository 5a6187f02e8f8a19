// A corner of a yard, made of a few large textured rectangles.
#pragma once

#include "geometry/mesh.hpp"
#include "raster/viewpoint.hpp"

struct TexturedMesh {
    Mesh mesh;
    std::vector<vec2> uvs;   // of each vertex
    std::vector<int> tiles;  // of each triangle
};

inline TexturedMesh yard() {
    TexturedMesh scene;
    const auto add = [&](vec3 corner, vec3 right, vec3 up, vec2 repeats, int tile) {
        const int first = static_cast<int>(scene.uvs.size());
        for (const vec2 at : {vec2(0, 0), {1, 0}, {1, 1}, {0, 1}}) {
            scene.mesh.add_vertex(corner + right * at.x + up * at.y);
            scene.uvs.push_back(vec2(at.x, 1 - at.y) * repeats);
        }
        scene.mesh.triangles.push_back({first, first + 1, first + 2});
        scene.mesh.triangles.push_back({first, first + 2, first + 3});
        scene.tiles.insert(scene.tiles.end(), 2, tile);
    };
    const vec3 up(0, 2, 0);
    for (const float z : {0.0f, 2.0f, 4.0f}) {
        for (const float x : {0.0f, 2.0f}) add({x, 0, z}, {2, 0, 0}, {0, 0, -2}, {2, 2}, 10);
    }
    add({0, 0, 4}, {0, 0, -2}, up, {1, 1}, 1);
    add({0, 0, 2}, {0, 0, -2}, up, {1, 1}, 9);
    add({0, 0, 0}, {0, 0, -2}, up, {1, 1}, 1);
    add({0, 0, -2}, {2, 0, 0}, up, {1, 1}, 7);
    add({2, 0, -2}, {2, 0, 0}, up, {1, 1}, 5);
    add({1.3f, 0, 0.6f}, {0.8f, 0, 0}, {0, 0.8f, 0}, {1, 1}, 13);
    add({2.1f, 0, 0.6f}, {0, 0, -0.8f}, {0, 0.8f, 0}, {1, 1}, 13);
    add({1.3f, 0.8f, 0.6f}, {0.8f, 0, 0}, {0, 0, -0.8f}, {1, 1}, 13);
    return scene;
}

inline const Viewpoint yard_view = {{2.3f, 1.45f, 3.3f}, {0.75f, 0.75f, 0}, 66};
