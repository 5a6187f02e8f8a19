// Any model from a file, with its own colours, normals and textures.
#include "raster/model_shading.hpp"
#include "stage/show_model.hpp"

void run(const Stage& stage) {
    const Faces faces = stage.options.cull ? Faces::front : Faces::both;

    show_chosen_models(stage, [&](Image& image, const Model& model, const Viewpoint& view) {
        Canvas canvas{image, view};
        draw_model(canvas, model, faces, Light{});
    });
}

int main(int argc, char** argv) {
    return run_stage(argc, argv, {Option::camera, Option::model, Option::cull}, run);
}
