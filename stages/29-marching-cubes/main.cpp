// The same terrain as before, by marching cubes.
#include "march/marching_cubes.hpp"
#include "overlay/halves.hpp"
#include "raster/flat_shading.hpp"
#include "scenes/on_or_off.hpp"
#include "scenes/sky.hpp"
#include "scenes/terrain.hpp"
#include "stage/check_surface.hpp"
#include "stage/choose_viewpoint.hpp"
#include "stage/mesh_stats.hpp"

void draw_terrain(Image& image, const Volume& volume, const Mesh& mesh, const Viewpoint& view) {
    draw_dusk_sky(image);
    Canvas canvas{image, view};
    draw_flat(canvas, mesh, terrain_colors(volume, mesh), Light{});
}

void run(const Stage& stage) {
    const Volume volume = terrain(stage.options.seed);
    const float level = stage.options.iso.value_or(0);
    Mesh mesh;
    stage.time("extract_ms", [&] { mesh = marching_cubes(volume, level); });
    const Mesh stepped = marching_cubes(on_or_off(volume, level), 0.5f);
    check_surface(mesh, volume, level);
    const Viewpoint view = choose_viewpoint(
        stage, framing(terrain_outline(volume), terrain_seen_from, half_frame(stage)));

    stage.still([&](Image& frame) {
        draw_halves(
            frame, {"on or off", [&](Image& image) { draw_terrain(image, volume, stepped, view); }},
            {"interpolated", [&](Image& image) { draw_terrain(image, volume, mesh, view); }});
    });
    report_mesh(stage, mesh);
}

int main(int argc, char** argv) {
    return run_stage(argc, argv, {Option::camera, Option::seed, Option::iso}, run);
}
