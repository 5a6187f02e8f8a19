// Smooth shading: normals and colours live at the vertices, and each pixel is lit on its own.
#include "geometry/interpolate.hpp"
#include "geometry/vertex_normals.hpp"
#include "march/marching_cubes.hpp"
#include "raster/flat_shading.hpp"
#include "scenes/sky.hpp"
#include "scenes/terrain.hpp"
#include "stage/check_surface.hpp"
#include "stage/choose_viewpoint.hpp"
#include "stage/mesh_stats.hpp"

void draw_terrain(Image& image, const Volume& volume, const Mesh& mesh, const Viewpoint& view) {
    const std::vector<vec3> normals = vertex_normals(mesh);
    std::vector<vec3> colors;
    for (std::size_t i = 0; i < normals.size(); ++i) {
        colors.push_back(terrain_color(volume, mesh.positions[i], normals[i]));
    }
    const Light light;

    draw_dusk_sky(image);
    Canvas canvas{image, view};
    draw_mesh(canvas, mesh, Faces::front, [&](const ScreenTriangle& piece, vec3 screen_weights) {
        const Triangle& triangle = mesh.triangles[piece.number];
        const vec3 weights =
            piece.to_whole_weights * screen_weights;  // as if it had not been clipped
        const vec3 normal = unit(interpolate(normals, triangle, weights));
        return to_color(interpolate(colors, triangle, weights) * light_on(normal, light));
    });
}

void run(const Stage& stage) {
    const Volume volume = terrain(stage.options.seed);
    const float level = stage.options.iso.value_or(0);
    Mesh mesh;
    stage.time("extract_ms", [&] { mesh = marching_cubes(volume, level); });
    check_surface(mesh, volume, level);
    const Viewpoint view = choose_viewpoint(
        stage, framing(terrain_outline(volume), terrain_seen_from, whole_frame(stage)));

    stage.still([&](Image& frame) { draw_terrain(frame, volume, mesh, view); });
    report_mesh(stage, mesh);
}

int main(int argc, char** argv) {
    return run_stage(argc, argv, {Option::camera, Option::seed, Option::iso}, run);
}
