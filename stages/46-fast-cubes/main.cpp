// The surface inside a CT or MRI scan: the scans stage's triangles, sooner.
#include "fast/cubes.hpp"
#include "fast/renderer.hpp"
#include "geometry/vertex_normals.hpp"
#include "march/threshold.hpp"
#include "overlay/scan_backdrop.hpp"
#include "stage/choose_scan.hpp"
#include "stage/choose_viewpoint.hpp"
#include "stage/mesh_stats.hpp"
#include "stage/scan_scene.hpp"

void run(const Stage& stage) {
    const Scan scan = choose_scan(stage);
    const float level = scan.level ? *scan.level : choose_level(scan.volume);
    Mesh mesh;
    stage.time("extract_ms", [&] { mesh = fast_marching_cubes(scan.volume, level); });
    check_scan_surface(scan, mesh, level);

    if (const auto& file = stage.options.export_file) {
        export_scene(stage, scan_scene(scan, mesh), *file);
    }

    // Normals come after the transform: stretching a mesh changes them.
    Model model(1);
    Part& part = model[0];
    part.mesh = transformed(std::move(mesh), scan.upright * scan.to_space);
    stage.time("normals_ms", [&] { part.normals = vertex_normals(part.mesh); });
    part.color = scan_color;
    Renderer renderer;
    const Viewpoint view = choose_viewpoint(
        stage, framing(part.mesh.positions, scan_seen_from, whole_frame(stage)), scan.origin);

    stage.still([&](Image& frame) {
        draw_scan_backdrop(frame, scan, level);
        renderer.draw(frame, view, model, Light{});
    });
    report_mesh(stage, part.mesh);
    stage.report("level", scan.as_in_file(level));
}

int main(int argc, char** argv) {
    return run_stage(
        argc, argv,
        {Option::camera, Option::volume, Option::iso, Option::exporting, Option::threads}, run);
}
