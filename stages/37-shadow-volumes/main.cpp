// Long shadows, counted through the volumes that they fill.
#include "overlay/halves.hpp"
#include "scenes/shadow_scene.hpp"
#include "scenes/sky.hpp"
#include "stage/choose_viewpoint.hpp"
#include "stage/export.hpp"
#include "world/sunlight.hpp"

void run(const Stage& stage) {
    const World world = landscape_world(stage.options.seed);
    const Model land = visible_land(world);
    const std::vector<Blocker> open = blockers_of(world, Lids::open);
    const std::vector<Blocker> capped = blockers_of(world, Lids::capped);
    const Viewpoint view = choose_viewpoint(stage, landscape_view);

    const auto draw = [&](Image& image, const std::vector<Blocker>& blockers) {
        draw_evening_sky(image);
        draw_in_sunlight(image, view, land, blockers, evening_light);
    };
    stage.still([&](Image& frame) {
        draw_halves(frame,
                    {"open chunks: the hill leaks", [&](Image& image) { draw(image, open); }},
                    {"capped chunks", [&](Image& image) { draw(image, capped); }});
    });
    export_if_asked(stage, land);
}

int main(int argc, char** argv) {
    return run_stage(argc, argv, {Option::camera, Option::seed, Option::exporting}, run);
}
