// Everything that the course has built, to fly through, pick at and export.
#include <iostream>

#include "fast/renderer.hpp"
#include "io/bad_input.hpp"
#include "scenes/archipelago.hpp"
#include "scenes/horizon.hpp"
#include "scenes/wires.hpp"
#include "stage/play.hpp"
#include "stage/threads.hpp"
#include "visit.hpp"

void run_screensaver(const Stage& stage) {
    Archipelago islands(stage.options.seed);
    Renderer renderer;
    const auto tick = [&](const Input& input) {
        islands.advance();
        return input.is_idle() ? After::changed : After::quit;
    };
    play(stage, {tick, [&](Image& frame) {
                     renderer.backdrop = [&](Color* row, int) {
                         std::fill_n(row, frame.width, rgb(26, 91, 165));
                     };
                     renderer.draw(frame, islands.view(), islands.model, Light{});
                 }});
}

// The offer that a number key or a click picks, or -1.
int chosen(const Input& input, int count) {
    const std::array keys = {Key::one, Key::two, Key::three, Key::four};
    for (int i = 0; i < std::min(count, 4); ++i) {
        if (input.hits(keys[i])) return i;
    }
    return input.hits(Key::click) ? card_at(input.pointer, count) : -1;
}

void run(const Stage& stage) {
    const ThreadLimit limit(stage);
    if (stage.options.screensaver) return run_screensaver(stage);
    const std::vector<Offer> offers = choose_offers(stage);
    Renderer renderer{Faces::both};
    std::optional<Visit> visit;
    Image menu(0, 0);
    int notch = 0;
    const auto open = [&](int number) { visit.emplace(Visit{offers[number].open(notch)}).pose(); };
    if (offers.size() == 1) open(0);

    const auto use_keys = [&](const Input& input) {
        if (input.hits(Key::x)) {
            visit->note = export_exhibit(stage, visit->exhibit, unused_name("export", ".glb"));
        }
        if (!stage.options.volume.empty() && (input.hits(Key::f) || input.hits(Key::g))) {
            const Rig rig = visit->rig;
            notch += input.hits(Key::g) ? 1 : -1;
            open(0);
            visit->rig = rig;
        }
        if (input.hits(Key::backspace) && offers.size() > 1) visit.reset();
    };
    const auto tick = [&](const Input& input) {
        const int choice = visit ? -1 : chosen(input, static_cast<int>(offers.size()));
        const bool moving = visit && visit->advance(input);
        try {
            if (visit) use_keys(input);
            if (choice >= 0) open(choice);
        } catch (const BadInput& error) {
            if (visit) visit->note = error.what();
            std::cerr << error.what() << "\n";
        }
        return moving || !input.is_idle() ? After::changed : After::still;
    };
    const auto draw_model = [&](Image& image, const Model& model, const Viewpoint& view) {
        renderer.backdrop = horizon_sky(image, view);
        renderer.draw(image, view, model, Light{});
    };
    const auto draw = [&](Image& frame) {
        if (visit) {
            draw_model(frame, visit->model, visit->rig.view());
            if (visit->picked) {
                Wires{frame, visit->rig.view()}.sphere(visit->picked->centre, visit->picked->radius,
                                                       ink::gold, 2);
            }
            const std::array modes = {"free  ", "top-down  ", "walking  "};
            return draw_headline(frame, modes[static_cast<int>(visit->rig.mode)] + visit->note);
        }
        if (menu.width != frame.width || menu.height != frame.height) {
            draw_cards(menu = frame, offers, [&](Image& card, const Exhibit& exhibit) {
                draw_model(card, placed_parts(exhibit.scene.parts, exhibit.scene.root),
                           exhibit.view);
            });
        }
        frame = menu;
    };
    play(stage, {tick, draw});
    if (const auto& file = stage.options.export_file) {
        export_exhibit(stage, visit ? visit->exhibit : offers[0].open(0), *file);
    }
}

int main(int argc, char** argv) {
    return run_stage(argc, argv,
                     {Option::seed, Option::model, Option::volume, Option::iso, Option::exporting,
                      Option::screensaver, Option::frames, Option::threads, Option::window},
                     run,
                     "click: open, pick  WASD, arrows: move  Q, E: down, up  drag: look  tab: "
                     "camera  X: export  backspace: menu");
}
