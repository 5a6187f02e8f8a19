#include "stage/show_model.hpp"

#include <iostream>

#include "image/rectangle.hpp"
#include "io/file.hpp"
#include "overlay/sketch.hpp"
#include "scenes/sky.hpp"
#include "stage/choose_viewpoint.hpp"

namespace {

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
            const ModelFile model = choose_model(stage, files[i]);
            draw(image, model.parts, view_of(stage, model, {image.width, image.height}));
        } catch (const BadInput& error) {
            std::cerr << "passed over " << as_one_line(error.what()) << "\n";
            label = "unreadable: " + label;
        }
        const float height = std::min(11.0f, image.width / (label.size() + 1.0f));
        draw_text(image, {image.width / 2.0f, image.height - height}, height, label, ink::paper);
        paste(frame, image, card * ivec2(i % across, i / across) + 1);
    }
}

}  // namespace

void show_model(const Stage& stage, const ModelFile& model, const DrawModel& draw) {
    const Viewpoint view = view_of(stage, model, whole_frame(stage));
    stage.still([&](Image& frame) {
        draw_dusk_sky(frame);
        draw(frame, model.parts, view);
    });
    if (!stage.options.stats) return;
    std::size_t triangles = 0;
    for (const Part& part : model.parts) triangles += part.mesh.triangles.size();
    Image mask(stage.options.width, stage.options.height, 0);
    draw(mask, model.parts, view);
    stage.report("triangles", triangles);
    stage.report("covered_pixels", mask.pixels.size() - std::ranges::count(mask.pixels, 0U));
}

void show_chosen_models(const Stage& stage, const DrawModel& draw) {
    const std::string& chosen = stage.options.model;
    if (!fs::is_directory(chosen)) return show_model(stage, choose_model(stage, chosen), draw);
    const std::vector<std::string> files = model_files_in(chosen);
    stage.still([&](Image& frame) { draw_thumbnails(stage, frame, files, draw); });
}
