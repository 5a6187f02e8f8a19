// An island from 32 triangles, split again and again.
#include "overlay/halves.hpp"
#include "raster/flat_shading.hpp"
#include "scenes/islands.hpp"
#include "scenes/sky.hpp"
#include "stage/choose_viewpoint.hpp"
#include "stage/mesh_stats.hpp"
#include "world/subdivide.hpp"

// The mistake: two triangles each make a midpoint on the edge that they share, and nudge it apart.
void subdivide_with_gaps(Mesh& mesh, unsigned seed) {
    mesh.triangles =
        split_in_four(mesh.triangles, [&](int a, int b) { return add_midpoint(mesh, a, b, seed); });
}

void draw_scene(Image& image, const PaintedMesh& scene, const Viewpoint& view) {
    draw_day_sky(image);
    Canvas canvas{image, view};
    draw_flat(canvas, scene.mesh, scene.colors, Light{});
}

void run(const Stage& stage) {
    Mesh torn = island_sketch();
    Mesh whole = island_sketch();
    for (int round = 0; round < 4; ++round) {
        subdivide_with_gaps(torn, stage.options.seed);
        subdivide(whole, stage.options.seed);
    }
    const Viewpoint view = choose_viewpoint(stage, island_view);

    stage.still([&](Image& frame) {
        draw_halves(
            frame,
            {"own midpoints", [&](Image& image) { draw_scene(image, paint_island(torn), view); }},
            {"shared midpoints",
             [&](Image& image) { draw_scene(image, paint_island(whole), view); }});
    });
    report_mesh(stage, whole);
}

int main(int argc, char** argv) {
    return run_stage(argc, argv, {Option::camera, Option::seed}, run);
}
