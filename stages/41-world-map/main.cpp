// From a map of the whole world down into its mountains, in one movement.
#include "overlay/sketch.hpp"
#include "overlay/wires.hpp"
#include "raster/model_shading.hpp"
#include "scenes/continent.hpp"
#include "stage/choose_viewpoint.hpp"
#include "stage/export.hpp"
#include "world/relief.hpp"

// The distance shrinks by the same factor in each moment, which looks like a steady speed.
Viewpoint zoomed(const Viewpoint& start, vec3 goal, float progress) {
    const vec3 back = start.eye - start.target;
    const auto scale = static_cast<float>(std::pow(1 / 9.0, progress));
    const vec3 target = mix(goal, start.target, (scale - 1 / 9.0f) * 9 / 8);
    const vec3 way = normalize(mix(normalize(back), vec3(0.3f, 0.62f, 0.75f), progress));
    return {target + way * length(back) * scale, target, start.fov};
}

void run(const Stage& stage) {
    const auto layers_at = [&](vec2 place) { return continent(place, stage.options.seed); };
    const std::vector<Landmark> towns = towns_of_continent(stage.options.seed);
    const Viewpoint start = choose_viewpoint(stage, {{0, 300, 30}, {0, 0, 0}, 40});
    // Maps are lit from the upper left. From below, most people see the valleys as ridges.
    const Light light{normalize(vec3(-1, 1, -0.6f))};

    stage.animate([&](Image& frame, float progress) {
        const Viewpoint view = zoomed(start, towns[0].position, progress);
        const float width = distance(view.eye, view.target) * (0.79f + 1.4f * progress);
        const Model land = {
            relief_patch({view.target.x, view.target.z}, width, {480, 300}, layers_at)};

        draw_backdrop(frame, rgb(150, 190, 230), rgb(20, 66, 132));
        Canvas canvas{frame, view};
        draw_model(canvas, land, Faces::front, light);
        for (const Landmark& town : towns) {
            Wires{frame, view}.label(town.position, town.name, ink::coral);
        }
    });
    if (stage.options.export_file) {
        export_if_asked(stage, Model{relief_patch({0, 0}, 240, {480, 240}, layers_at)});
    }
}

int main(int argc, char** argv) {
    return run_stage(argc, argv, {Option::camera, Option::seed, Option::frames, Option::exporting},
                     run);
}
