// The surface inside a CT or MRI scan, at its true size and the right way up.
#include "geometry/interpolate.hpp"
#include "geometry/transform.hpp"
#include "geometry/vertex_normals.hpp"
#include "image/color_vector.hpp"
#include "march/marching_cubes.hpp"
#include "march/threshold.hpp"
#include "overlay/scan_backdrop.hpp"
#include "raster/canvas.hpp"
#include "raster/light.hpp"
#include "raster/perspective.hpp"
#include "stage/choose_scan.hpp"
#include "stage/choose_viewpoint.hpp"
#include "stage/mesh_stats.hpp"

void run(const Stage& stage) {
    const Scan scan = choose_scan(stage);
    const float level = scan.level ? *scan.level : choose_level(scan.volume);
    Mesh mesh;
    stage.time("extract_ms", [&] { mesh = marching_cubes(scan.volume, level); });
    check_scan_surface(scan, mesh, level);

    // Normals come after the transform: stretching a mesh changes them.
    mesh = transformed(std::move(mesh), scan.upright * scan.to_space);
    const std::vector<vec3> normals = vertex_normals(mesh);
    const Light light;
    const Viewpoint view = choose_viewpoint(
        stage, framing(mesh.positions, scan_seen_from, whole_frame(stage)), scan.origin);

    stage.still([&](Image& frame) {
        draw_scan_backdrop(frame, scan, level);
        Canvas canvas{frame, view};
        draw_mesh(canvas, mesh, Faces::front,
                  [&](const ScreenTriangle& piece, vec3 screen_weights) {
                      const vec3 weights = true_weights(piece, screen_weights);
                      const vec3 normal =
                          unit(interpolate(normals, mesh.triangles[piece.number], weights));
                      return to_color(scan_color * light_on(normal, light));
                  });
    });
    report_mesh(stage, mesh);
    stage.report("level", scan.as_in_file(level));
}

int main(int argc, char** argv) {
    return run_stage(argc, argv, {Option::camera, Option::volume, Option::iso}, run);
}
