// How the costs of part V grow.
#include <cstdio>

#include "bench.hpp"
#include "scenes/shadow_scene.hpp"
#include "scenes/town.hpp"
#include "world/culling.hpp"
#include "world/picking.hpp"

void bench_worlds() {
    std::printf(
        "\n| Nodes | Visible | Culling, µs | Picking, µs |\n| ---: | ---: | ---: | ---: |\n");
    for (const int nodes : {1'000, 10'000, 100'000}) {
        const Scene scene = forest(nodes);
        const Bounds root = find_bounds(scene.parts, scene.root);
        const Viewpoint view = {{24, 30, 34}, {24, 0, 24}};
        std::vector<const Bounds*> visible;
        const double culling = median_ms([&] {
            visible.clear();
            find_visible(root, frustum_of(world_to_clip(view, {2, 1})), visible);
        });
        Pick picked;
        const double picking = median_ms([&] {
            picked = pick(scene.parts, root, ray_through_pixel(view, {2, 2}, {1, 1}));
        });
        std::printf("| %d | %zu | %.1f | %.1f%s |\n", nodes, visible.size(), culling * 1000,
                    picking * 1000, picked.bounds ? "" : " (missed)");
    }
    World world = landscape_world(1);
    std::size_t touched = 0;
    const double ms = median_ms([&] {
        touched = edit_samples(world, {8, 8, 40}, {8, 8, 40}, [](vec3, float value) {
                      return -value;
                  }).size();
    });
    std::printf("\nEditing one sample on a hillside re-meshes %zu chunks in %.2f ms.\n", touched,
                ms);
}
