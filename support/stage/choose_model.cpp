#include "stage/choose_model.hpp"

#include <algorithm>
#include <iostream>

#include "io/image_file.hpp"
#include "scenes/box_map.hpp"
#include "stage/choose_viewpoint.hpp"

namespace {

// It names models/mill.mtl, which names textures/walls.png.
constexpr const char* our_model = "models/windmill.obj";

std::vector<vec3> positions_of(const Model& model) {
    std::vector<vec3> all;
    for (const Part& part : model) {
        all.insert(all.end(), part.mesh.positions.begin(), part.mesh.positions.end());
    }
    return all;
}

void dress(Model& model, const fs::path& picture) {
    const auto texture =
        std::make_shared<Image>(flattened(load_image(picture), rgb(200, 200, 200)));
    if (std::ranges::any_of(model, [](const Part& part) { return part.texture != nullptr; })) {
        return;
    }
    const Viewpoint whole = framing(positions_of(model), {0, 0, 1}, {1, 1});
    for (Part& part : model) {
        if (part.uvs.empty()) part = box_mapped(part, distance(whole.eye, whole.target) / 5);
        part.texture = texture;
        part.color = vec3(1);
    }
}

}  // namespace

ModelFile choose_model(const Stage& stage, const std::string& file) {
    ModelFile model;
    stage.host.wait_for("reading the model", [&] {
        model = load_model(file.empty() ? (course_folder() / our_model).string() : file,
                           stage.options.model_up);
    });
    for (const std::string& remark : model.remarks) std::cerr << as_one_line(remark) << "\n";
    if (!stage.options.textures.empty()) dress(model.parts, stage.options.textures);
    return model;
}

Viewpoint view_of(const Stage& stage, const ModelFile& model, ivec2 frame_size) {
    return choose_viewpoint(
        stage, framing(positions_of(model.parts), {-0.55f, 0.38f, 1}, frame_size), model.origin);
}
