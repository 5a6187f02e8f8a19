// Into 3D: project each triangle's corners onto the screen, and join them with lines.
#include "geometry/mesh.hpp"
#include "raster/line.hpp"
#include "raster/viewpoint.hpp"
#include "scenes/toys.hpp"
#include "stage/choose_viewpoint.hpp"

void draw_wireframe(Image& frame, const PaintedMesh& scene, const Viewpoint& view) {
    const ivec2 size(frame.width, frame.height);
    const mat4 to_clip = world_to_clip(view, size);
    for (std::size_t number = 0; number < scene.mesh.triangles.size(); ++number) {
        const Triangle& triangle = scene.mesh.triangles[number];
        for (int i = 0; i < 3; ++i) {
            const vec4 from = to_clip * vec4(scene.mesh.positions[triangle[i]], 1);
            const vec4 to = to_clip * vec4(scene.mesh.positions[triangle[(i + 1) % 3]], 1);
            if (!is_ahead(from) || !is_ahead(to)) continue;
            draw_line(frame, to_pixel(from, size), to_pixel(to, size), scene.colors[number]);
        }
    }
}

void run(const Stage& stage) {
    const PaintedMesh scene = toys();
    const Viewpoint view = choose_viewpoint(stage, toys_view);

    stage.still([&](Image& frame) {
        draw_toys_backdrop(frame);
        draw_wireframe(frame, scene, view);
    });
    stage.report("triangles", scene.mesh.triangles.size());
}

int main(int argc, char** argv) {
    return run_stage(argc, argv, {Option::camera}, run);
}
