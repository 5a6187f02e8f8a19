// Every shape that the surface can take inside one cube.
#include "march/cube_cases.hpp"
#include "overlay/sketch.hpp"
#include "raster/flat_shading.hpp"
#include "scenes/cube_sheet.hpp"
#include "stage/choose_viewpoint.hpp"

// Gold on the side toward the air, and teal on the side toward the inside corners.
void draw_case(Canvas& canvas, int number) {
    Mesh mesh;
    std::vector<Color> colors;
    const auto midpoint = [&](CubeEdge edge) {
        return mesh.add_vertex(vec3(cube_corner(edge.first) + cube_corner(edge.second)) / 2.0f);
    };
    for (const CubeTriangle& edges : cube_triangles(number)) {
        const Triangle triangle = {midpoint(edges[0]), midpoint(edges[1]), midpoint(edges[2])};
        mesh.triangles.insert(mesh.triangles.end(),
                              {triangle, {triangle[2], triangle[1], triangle[0]}});
        colors.insert(colors.end(), {ink::gold, ink::teal});
    }
    draw_flat(canvas, mesh, colors, Light{normalize(vec3(0.2f, 0.6f, 1))});
}

void run(const Stage& stage) {
    const Viewpoint view = choose_viewpoint(stage, cube_view);
    stage.still([&](Image& frame) { draw_cube_sheet(frame, view, draw_case); });

    std::size_t triangles = 0;
    for (int number = 0; number < 256; ++number) triangles += cube_triangles(number).size();
    stage.report("triangles", triangles);
}

int main(int argc, char** argv) {
    return run_stage(argc, argv, {Option::camera}, run);
}
