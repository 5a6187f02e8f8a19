// A lever turns, which lifts a platform, which lifts a throne.
#include "scenes/sky.hpp"
#include "scenes/throne_room.hpp"
#include "stage/choose_viewpoint.hpp"
#include "stage/export.hpp"
#include "world/actions.hpp"
#include "world/lamps.hpp"
#include "world/placement.hpp"
#include "world/shadows.hpp"

// By one lamp, which casts shadows.
void draw_room(Image& frame, const Viewpoint& view, const ThroneRoom& room, const Node& root) {
    draw_dusk_sky(frame);
    Canvas canvas{frame, view};
    std::vector<ShownPoint> points = find_points(canvas, placed_parts(room.scene.parts, root));
    const Lamp lamp{room.chandelier, {1.35f, 1.05f, 0.66f}, 24};
    const std::vector<int> stencil =
        count_shadows(canvas, blockers_of(placed_parts(room.scene.parts, root.children[1])),
                      vec4(lamp.position, 1));
    for (std::size_t i = 0; i < points.size(); ++i) {
        points[i].light =
            vec3(0.28f, 0.29f, 0.44f) + (stencil[i] == 0 ? lamp_light(lamp, points[i]) : vec3(0));
    }
    show_points(canvas, points);
}

void run(const Stage& stage) {
    const ThroneRoom room(stage.options.seed);
    const std::vector<float> starts = schedule(room.actions, 0);
    const Viewpoint view = choose_viewpoint(stage, throne_view);

    const auto draw = [&](Image& frame, float progress) {
        const float time = progress * throne_seconds;
        const Node root = posed(room.scene.root, room.actions, starts, time);
        draw_room(frame, view, room, root);
        draw_links(frame, view, root, room.actions, starts, time);
    };
    stage.animate(draw, 0.79f);
    export_if_asked(stage, room.scene);
}

int main(int argc, char** argv) {
    return run_stage(argc, argv, {Option::camera, Option::seed, Option::frames, Option::exporting},
                     run);
}
