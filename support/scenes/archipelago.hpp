// A flight over islands that never ends.
#pragma once

#include "geometry/model.hpp"
#include "image/color_vector.hpp"
#include "scenes/islands.hpp"
#include "world/subdivide.hpp"

// The islands come toward a camera that stays near the origin, so no number ever grows large.
struct Archipelago {
    static constexpr int ticks_per_island = 100;
    static constexpr float spacing = 8;
    unsigned next_seed;
    int tick = 0;
    Model model = {};  // nearest first

    explicit Archipelago(unsigned seed) : next_seed(seed * 1000) {
        while (model.size() < 16) add_island();
    }

    void add_island() {
        Mesh land = island_sketch();
        for (int round = 0; round < 4; ++round) subdivide(land, next_seed);
        const PaintedMesh painted = paint_island(land);
        const float chance = random_at({0, 0, 0}, next_seed++);
        const vec3 offset((next_seed % 2 == 0 ? 6 : -6) + 2.5f * chance, next_seed % 2 * 0.02f,
                          -spacing * model.size());
        Part& part = model.emplace_back();
        for (std::size_t i = 0; i < land.triangles.size(); ++i) {
            const auto at = [&](int k) {
                return part.mesh.add_vertex(
                    painted.mesh.positions[land.triangles[i][k]] *
                        vec3(chance > 0 ? 1 : -1, 1 + chance / 3, chance > 0 ? 1 : -1) +
                    offset);
            };
            if (painted.colors[i] == painted.colors.back()) {
                continue;  // the backdrop is the deep sea
            }
            part.mesh.triangles.push_back({at(0), at(1), at(2)});
            part.colors.insert(part.colors.end(), 3, to_vector(painted.colors[i]));
        }
    }

    void advance() {
        if (++tick < ticks_per_island) return;
        tick = 0;
        model.erase(model.begin());
        for (Part& part : model) {
            for (vec3& position : part.mesh.positions) position.z += spacing;
        }
        add_island();
    }

    Viewpoint view() const {
        const vec3 eye(0, 7, -6 - spacing * tick / ticks_per_island);
        return {eye, eye + vec3(0, -4.6f, -10), 62};
    }
};
