#include "stage/choose_exhibits.hpp"

#include "fast/cubes.hpp"
#include "image/rectangle.hpp"
#include "io/file.hpp"
#include "io/model_file.hpp"
#include "io/text.hpp"
#include "march/threshold.hpp"
#include "overlay/sketch.hpp"
#include "scenes/continent.hpp"
#include "scenes/throne_room.hpp"
#include "scenes/town.hpp"
#include "stage/choose_model.hpp"
#include "stage/choose_scan.hpp"
#include "stage/choose_viewpoint.hpp"
#include "stage/export.hpp"
#include "stage/scan_scene.hpp"

namespace {

Offer scan_offer(const Stage& stage) {
    const auto scan = std::make_shared<Scan>(choose_scan(stage));
    const float start = scan->level ? *scan->level : choose_level(scan->volume);
    const vec2 range = range_of(scan->volume);
    return {"scan", [=, &stage](int notch) {
                const float level = start + notch * (range[1] - range[0]) / 40;
                const ExportScene scene =
                    scan_scene(*scan, fast_marching_cubes(scan->volume, level));
                const Mesh& mesh = scene.parts[0].mesh;
                const std::string empty = mesh.triangles.empty() ? ", beyond all the data" : "";
                return Exhibit{scene,
                               framing(mesh.positions, scan_seen_from, whole_frame(stage)),
                               {},
                               "level " + number_text(scan->as_in_file(level)) + empty + " (F, G)"};
            }};
}

Exhibit model_exhibit(const Stage& stage, const std::string& file) {
    const ModelFile model = choose_model(stage, file);
    return {{scene_of_parts(model.parts), model.origin, model.metres_per_unit},
            view_of(stage, model, {2, 1})};
}

int columns_for(int count) {
    return static_cast<int>(std::ceil(std::sqrt(count)));
}

}  // namespace

std::vector<Offer> choose_offers(const Stage& stage) {
    const Options& options = stage.options;
    if (!options.volume.empty()) return {scan_offer(stage)};
    std::vector<Offer> offers;
    for (const std::string& file : fs::is_directory(options.model)
                                       ? model_files_in(options.model)
                                       : std::vector(!options.model.empty(), options.model)) {
        offers.push_back({fs::path(file).filename().string(),
                          [=, &stage](int) { return model_exhibit(stage, file); }});
    }
    if (!offers.empty()) return offers;
    const unsigned seed = options.seed;
    const auto throne_room = [=](int) {
        const ThroneRoom room(seed);
        return Exhibit{{room.scene}, throne_view, room.actions, "click the lever"};
    };
    const auto world_map = [=](int) {
        const Part land = relief_patch({0, 0}, 220, {220, 110},
                                       [=](vec2 place) { return continent(place, seed); });
        return Exhibit{{{{land}, {"continent", mat4(1), {0}}}}, {{0, 95, 125}, {0, 0, 6}}};
    };
    return {{"town",
             [=](int) {
                 return Exhibit{{Town(seed).scene}, town_view};
             }},
            {"throne room", throne_room},
            {"world map", world_map},
            {"windmill", [&](int) { return model_exhibit(stage, ""); }}};
}

// The grid is twice as wide as high, and as wide as the frame, so that a click's meaning does not
// depend on the frame's height.
int card_at(ivec2 pointer, int count) {
    const int across = columns_for(count);
    const ivec2 cell = floor((vec2(pointer) / vec2(1000, 500) + 0.5f) * vec2(across));
    return cell == clamp(cell, 0, across - 1) && cell.x + cell.y * across < count
               ? cell.x + cell.y * across
               : -1;
}

void draw_cards(Image& frame, const std::vector<Offer>& offers,
                const std::function<void(Image&, const Exhibit&)>& draw) {
    std::ranges::fill(frame.pixels, ink::night);
    const int across = columns_for(static_cast<int>(offers.size()));
    const ivec2 card(frame.width / across, frame.width / 2 / across);
    for (int i = 0; i < std::ssize(offers) && card.y > 4; ++i) {
        Image image(card.x - 4, card.y - 4, ink::slate);
        std::string label = (i < 4 ? std::to_string(i + 1) + "  " : "") + offers[i].name;
        try {
            draw(image, offers[i].open(0));
        } catch (const BadInput&) {
            label += ": unreadable";
        }
        Image top(image.width, image.height / 6);
        paste(top, image, {0, 0});
        if (top.height > 0) draw_caption(top, label, 4.2f);
        paste(image, top, {0, 0});
        paste(frame, image,
              card * ivec2(i % across, i / across) +
                  ivec2(2, 2 + (frame.height - frame.width / 2) / 2));
    }
}

std::string export_exhibit(const Stage& stage, const Exhibit& exhibit, const std::string& file) {
    export_scene(stage, exhibit.scene, file);
    return "wrote " + file;
}
