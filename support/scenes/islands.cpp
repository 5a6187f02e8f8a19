#include "scenes/islands.hpp"

#include <algorithm>

#include "image/blend.hpp"

namespace {

constexpr Color deep_sea = rgb(26, 92, 170);

Color color_at(float height) {
    if (height < 0) return blend(rgb(96, 222, 214), deep_sea, -height * 1.2f);
    if (height < 0.16f) return rgb(244, 222, 160);
    if (height < 1.15f) return blend(rgb(132, 196, 84), rgb(44, 124, 76), height);
    return height < 2.1f ? blend(rgb(136, 120, 100), rgb(170, 160, 164), height - 1.15f)
                         : rgb(250, 250, 255);
}

}  // namespace

Mesh island_sketch() {
    Mesh mesh;
    constexpr std::array<float, 9> heights = {0.9f, 1.2f, -0.6f, 0.1f, 3, 0.7f, 1, -0.3f, 0.6f};
    for (int z = -2; z <= 2; ++z) {
        for (int x = -2; x <= 2; ++x) {
            const bool on_rim = std::abs(x) == 2 || std::abs(z) == 2;
            const int vertex = mesh.add_vertex(
                {x * 2.7f, on_rim ? -1.7f : heights[x + 1 + 3 * (z + 1)], z * 2.7f});
            if (x == -2 || z == -2) continue;
            mesh.triangles.push_back({vertex, vertex - 5, vertex - 6});
            mesh.triangles.push_back({vertex, vertex - 6, vertex - 1});
        }
    }
    return mesh;
}

PaintedMesh paint_island(const Mesh& land) {
    PaintedMesh scene{land, {}};
    for (const auto [a, b, c] : land.triangles) {
        const vec3 heights(land.positions[a].y, land.positions[b].y, land.positions[c].y);
        const bool dry = std::max({heights.x, heights.y, heights.z}) > 0;
        const float mean = dot(heights, vec3(1.0f / 3));
        scene.colors.push_back(color_at(dry ? std::max(mean, 0.0f) : mean));
    }
    for (vec3& position : scene.mesh.positions) position.y = std::max(position.y, 0.0f);
    add_panel(scene, {-900, -0.01f, 900}, {1800, 0, 0}, {0, 0, -1800}, {1, 1}, plain(deep_sea));
    return scene;
}
