// A texture on a marching-cubes mesh: projected from above, and from three sides.
#include "geometry/interpolate.hpp"
#include "geometry/vertex_normals.hpp"
#include "march/marching_cubes.hpp"
#include "overlay/halves.hpp"
#include "raster/canvas.hpp"
#include "raster/light.hpp"
#include "raster/triplanar.hpp"
#include "scenes/cave_maze.hpp"
#include "scenes/sky.hpp"
#include "stage/choose_rock.hpp"
#include "stage/choose_viewpoint.hpp"
#include "stage/mesh_stats.hpp"

// The mistake: all the points of an upright wall that lie above each other get the same texel.
vec3 planar(const Image& texture, vec3 point, vec3) {
    return to_vector(sample_repeating(texture, {point.x, point.z}));
}

void run(const Stage& stage) {
    const CaveMaze maze(stage.map_file("maps/cave.txt"));
    const Mesh mesh = marching_cubes(maze.volume, 0);
    const std::vector<vec3> normals = vertex_normals(mesh);
    const std::vector<vec3> colors = maze.colors(mesh, normals);
    const Image rock = rock_texture(stage);
    const Light light;
    const Viewpoint whole = framing(mesh.positions, {0.25f, 1.1f, 1}, half_frame(stage));
    const Viewpoint view =
        choose_viewpoint(stage, stage.options.map.empty() ? cave_maze_view : whole);

    const auto draw_with = [&](Image& image, auto project) {
        draw_dusk_sky(image);
        Canvas canvas{image, view};
        draw_mesh(
            canvas, mesh, Faces::front, [&](const ScreenTriangle& piece, vec3 screen_weights) {
                const vec3 weights = true_weights(piece, screen_weights);
                const Triangle& triangle = mesh.triangles[piece.number];
                const vec3 normal = unit(interpolate(normals, triangle, weights));
                const vec3 texel =
                    project(rock, interpolate(mesh.positions, triangle, weights) / 12.0f, normal);
                return to_color(texel * interpolate(colors, triangle, weights) *
                                light_on(normal, light));
            });
    };
    stage.still([&](Image& frame) {
        draw_halves(frame, {"planar", [&](Image& image) { draw_with(image, planar); }},
                    {"triplanar", [&](Image& image) { draw_with(image, triplanar); }});
    });
    report_mesh(stage, mesh);
}

int main(int argc, char** argv) {
    return run_stage(argc, argv, {Option::camera, Option::map, Option::textures}, run);
}
