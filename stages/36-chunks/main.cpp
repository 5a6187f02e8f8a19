// A world in chunks: dig, build, and see which of them had to be meshed again.
#include "overlay/halves.hpp"
#include "raster/model_shading.hpp"
#include "scenes/landscape.hpp"
#include "scenes/sky.hpp"
#include "stage/choose_viewpoint.hpp"
#include "stage/export.hpp"
#include "world/brush.hpp"

// One of each chunk's two meshes, moved away from the others. The touched chunks are tinted.
Model pulled_apart(const World& world, Lids lids, const std::vector<const Chunk*>& touched) {
    Model model;
    for (const auto& [place, chunk] : world) {
        Part& part = model.emplace_back(painted_land(chunk.mesh(lids)));
        for (vec3& position : part.mesh.positions) position += vec3(chunk.origin) * 0.3f;
        if (std::ranges::count(touched, &chunk) == 0) continue;
        for (vec3& color : part.colors) color = mix(color, {0.35f, 0.6f, 1.2f}, 0.7f);
    }
    return model;
}

void run(const Stage& stage) {
    World world = make_world({4, 2, 4}, [&](vec3 point) {
        return landscape_density(point + vec3(-4, 0, 34), stage.options.seed);
    });
    std::vector<const Chunk*> touched;
    stage.time("edit_ms", [&] { touched = apply_brush(world, {{12, 5.5f, 16}, 2.9f, false}); });
    for (const Chunk* chunk : apply_brush(world, {{28, 7, 8}, 2.9f, true})) {
        touched.push_back(chunk);
    }

    const Model open = pulled_apart(world, Lids::open, touched);
    const Model capped = pulled_apart(world, Lids::capped, touched);
    const Viewpoint view = choose_viewpoint(stage, {{62, 52, 86}, {20, 4, 20}, 36});
    const auto draw = [&](Image& image, const Model& model) {
        draw_dusk_sky(image);
        Canvas canvas{image, view};
        draw_model(canvas, model, Faces::both, Light{});
    };
    stage.still([&](Image& frame) {
        draw_halves(frame, {"open, to be seen", [&](Image& image) { draw(image, open); }},
                    {"capped, to cast shadows", [&](Image& image) { draw(image, capped); }});
    });
    stage.report("remeshed_chunks", touched.size());
    export_if_asked(stage, capped);
}

int main(int argc, char** argv) {
    return run_stage(argc, argv, {Option::camera, Option::seed, Option::exporting}, run);
}
