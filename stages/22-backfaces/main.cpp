// Filled triangles, leaving out those that face away.
#include "canvas.hpp"
#include "overlay/halves.hpp"
#include "scenes/toys.hpp"
#include "stage/choose_viewpoint.hpp"

void draw_scene(Image& image, const PaintedMesh& scene, const Viewpoint& view) {
    draw_toys_backdrop(image);
    Canvas canvas{image, view};
    draw_mesh(canvas, scene.mesh, Faces::front,
              [&](const ScreenTriangle& triangle, vec3) { return scene.colors[triangle.number]; });
}

void run(const Stage& stage) {
    const PaintedMesh scene = room();
    const Viewpoint view = choose_viewpoint(stage, outside_room);

    stage.still([&](Image& frame) {
        draw_halves(frame, {"from outside", [&](Image& image) { draw_scene(image, scene, view); }},
                    {"from inside", [&](Image& image) { draw_scene(image, scene, inside_room); }});
    });
    stage.report("triangles", scene.mesh.triangles.size());
}

int main(int argc, char** argv) {
    return run_stage(argc, argv, {Option::camera}, run);
}
