#include "stage/choose_model.hpp"

#include <iostream>

#include "image/rectangle.hpp"
#include "io/image_file.hpp"
#include "io/model_file.hpp"
#include "scenes/box_map.hpp"
#include "scenes/sketch.hpp"
#include "scenes/sky.hpp"
#include "stage/choose_viewpoint.hpp"
#include "stage/progress.hpp"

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

// Models are read one at a time, and one that cannot be read is named and passed over.
void draw_thumbnails(const Stage& stage, Image& frame, const std::vector<std::string>& files,
                     const DrawModel& draw) {
    const int count = static_cast<int>(files.size());
    const auto side_with = [&](int columns) {
        return std::min(frame.width / columns, frame.height / ((count + columns - 1) / columns));
    };
    int across = 1;
    for (int columns = 2; columns <= count; ++columns) {
        across = side_with(columns) > side_with(across) ? columns : across;
    }
    const ivec2 card(frame.width / across, frame.height / ((count + across - 1) / across));

    std::ranges::fill(frame.pixels, ink::night);
    for (int i = 0; i < count && std::min(card.x, card.y) > 2; ++i) {
        Image image(card.x - 2, card.y - 2);
        draw_dusk_sky(image);
        std::string label = fs::path(files[i]).filename().string();
        try {
            const Model model = choose_model(stage, files[i]);
            draw(image, model, view_of(stage, model, {image.width, image.height}));
        } catch (const BadInput& error) {
            std::cerr << "passed over " << error.what() << "\n";
            label = "unreadable: " + label;
        }
        const float height = std::min(11.0f, image.width / (label.size() + 1.0f));
        draw_text(image, {image.width / 2.0f, image.height - height}, height, label, ink::paper);
        paste(frame, image, card * ivec2(i % across, i / across) + 1);
    }
}

}  // namespace

Model choose_model(const Stage& stage, const std::string& file) {
    const Progress progress("reading the model");
    Model model = load_model(file.empty() ? (course_folder() / our_model).string() : file);
    if (!stage.options.textures.empty()) dress(model, stage.options.textures);
    return model;
}

Viewpoint view_of(const Stage& stage, const Model& model, ivec2 frame_size) {
    return choose_viewpoint(stage, framing(positions_of(model), {-0.55f, 0.38f, 1}, frame_size));
}

void show_model(const Stage& stage, const Model& model, const DrawModel& draw) {
    const Viewpoint view = view_of(stage, model, whole_frame(stage));
    stage.still([&](Image& frame) {
        draw_dusk_sky(frame);
        draw(frame, model, view);
    });
    if (!stage.options.stats) return;
    std::size_t triangles = 0;
    for (const Part& part : model) triangles += part.mesh.triangles.size();
    Image mask(stage.options.width, stage.options.height, 0);
    draw(mask, model, view);
    stage.report("triangles", triangles);
    stage.report("covered_pixels", mask.pixels.size() - std::ranges::count(mask.pixels, 0U));
}

void show_chosen_models(const Stage& stage, const DrawModel& draw) {
    const std::string& chosen = stage.options.model;
    if (!fs::is_directory(chosen)) return show_model(stage, choose_model(stage, chosen), draw);
    const std::vector<std::string> files = model_files_in(chosen);
    stage.still([&](Image& frame) { draw_thumbnails(stage, frame, files, draw); });
}
