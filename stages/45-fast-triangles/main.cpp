// Any model from a file, with its own colours, normals and textures: the models stage's frame,
// sooner.
#include "fast/renderer.hpp"
#include "stage/show_model.hpp"

void run(const Stage& stage) {
    Renderer renderer{stage.options.cull ? Faces::front : Faces::both};

    show_chosen_models(stage, [&](Image& image, const Model& model, const Viewpoint& view) {
        renderer.draw(image, view, model, Light{});
    });
}

int main(int argc, char** argv) {
    return run_stage(argc, argv, {Option::camera, Option::model, Option::cull, Option::threads},
                     run);
}
