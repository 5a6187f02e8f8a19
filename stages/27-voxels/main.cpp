// A terrain that a height map could not hold, built from blocks.
#include "march/blocks.hpp"
#include "raster/flat_shading.hpp"
#include "scenes/sky.hpp"
#include "scenes/terrain.hpp"
#include "stage/check_surface.hpp"
#include "stage/choose_viewpoint.hpp"

void draw_terrain(Image& image, const Volume& volume, const Mesh& mesh, const Viewpoint& view) {
    draw_dusk_sky(image);
    Canvas canvas{image, view};
    draw_flat(canvas, mesh, terrain_colors(volume, mesh), Light{});
}

void run(const Stage& stage) {
    const Volume volume = terrain(stage.options.seed);
    const float level = stage.options.iso.value_or(0);
    Mesh mesh;
    stage.time("extract_ms", [&] { mesh = block_mesh(volume, level); });
    check_surface(mesh, volume, level);
    const Viewpoint view = choose_viewpoint(
        stage, framing(terrain_outline(volume), terrain_seen_from, whole_frame(stage)));

    stage.still([&](Image& frame) { draw_terrain(frame, volume, mesh, view); });
    stage.report("triangles", mesh.triangles.size());
}

int main(int argc, char** argv) {
    return run_stage(argc, argv, {Option::camera, Option::seed, Option::iso}, run);
}
