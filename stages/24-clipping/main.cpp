// A triangle that reaches behind the eye is cut, not dropped.
#include "raster/canvas.hpp"
#include "scenes/toys.hpp"
#include "stage/choose_viewpoint.hpp"

void draw_scene(Image& image, const PaintedMesh& scene, const Viewpoint& view) {
    draw_toys_backdrop(image);
    Canvas canvas{image, view};
    draw_mesh(canvas, scene.mesh, Faces::front,
              [&](const ScreenTriangle& triangle, vec3) { return scene.colors[triangle.number]; });
}

void run(const Stage& stage) {
    const PaintedMesh scene = toys();
    const Viewpoint view = choose_viewpoint(stage, toys_view);

    stage.still([&](Image& frame) { draw_scene(frame, scene, view); });
    stage.report("triangles", scene.mesh.triangles.size());
}

int main(int argc, char** argv) {
    return run_stage(argc, argv, {Option::camera}, run);
}
