// A town from dawn to night: the sun and its shadows, and then every street lamp.
#include "scenes/daylight.hpp"
#include "stage/choose_viewpoint.hpp"
#include "stage/export.hpp"
#include "world/lamps.hpp"
#include "world/placement.hpp"
#include "world/sunlight.hpp"

void run(const Stage& stage) {
    const Town town(stage.options.seed);
    const std::vector<Blocker> blockers =
        blockers_of(placed_parts(town.scene.parts, town.scene.root.children[1]));
    const Viewpoint view = choose_viewpoint(stage, town_view);

    const auto draw = [&](Image& frame, float time) {
        const Daylight day = daylight_at(time);
        draw_sky(frame, day);
        Canvas canvas{frame, view};
        std::vector<ShownPoint> points =
            find_points(canvas, placed_parts(with_windows_lit(town, day), town.scene.root));

        const std::vector<int> stencil = count_shadows(canvas, blockers, vec4(day.light.toward, 0));
        for (std::size_t i = 0; i < points.size(); ++i) {
            points[i].light = light_on(points[i].surface.normal,
                                       stencil[i] == 0 ? day.light : without_sun(day.light));
        }
        for (const vec3 position : town.lamps) {
            if (day.lamps > 0) {
                add_lamp(canvas, points, {position, vec3(2.2f, 1.45f, 0.6f) * day.lamps, 6.5f});
            }
        }
        show_points(canvas, points);
    };
    stage.animate(draw, dusk);
    stage.report("lamps", town.lamps.size());
    export_if_asked(stage, town.scene);
}

int main(int argc, char** argv) {
    return run_stage(argc, argv, {Option::camera, Option::seed, Option::frames, Option::exporting},
                     run);
}
