// Everything that the course has built, to fly through, pick at and export.
#include <iostream>

#include "io/file.hpp"
#include "overlay/wires.hpp"
#include "scenes/horizon.hpp"
#include "screensaver.hpp"
#include "stage/play.hpp"
#include "visit.hpp"

// The offer that a number key or a click picks, or -1.
int chosen(const Input& input, int count) {
    const std::array keys = {Key::one, Key::two, Key::three, Key::four};
    for (int i = 0; i < std::min(count, 4); ++i) {
        if (input.hits(keys[i])) return i;
    }
    return input.hits(Key::click) ? card_at(input.pointer, count) : -1;
}

struct Explorer {
    const Stage& stage;
    std::vector<Offer> offers = choose_offers(stage);
    Renderer renderer{Faces::both};
    std::optional<Visit> visit;  // nothing while the menu shows
    Image menu{0, 0};
    int notch = 0;

    explicit Explorer(const Stage& of) : stage(of) {
        if (offers.size() == 1) open(0);
    }

    void open(int number) { visit.emplace(Visit{offers[number].open(notch)}).pose(); }

    void use_keys(const Input& input) {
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
    }

    After tick(const Input& input) {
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
    }

    void draw_model(Image& image, const Model& model, const Viewpoint& view) {
        renderer.backdrop = horizon_sky(image, view);
        renderer.draw(image, view, model, Light{});
    }

    // It never changes, so it is drawn once for each size of the window.
    void draw_menu(Image& frame) {
        if (menu.width != frame.width || menu.height != frame.height) {
            menu = Image(frame.width, frame.height);
            draw_cards(menu, offers, [&](Image& card, const Exhibit& exhibit) {
                draw_model(card, placed_parts(exhibit.scene.parts, exhibit.scene.root),
                           exhibit.view);
            });
        }
        frame = menu;
    }

    void draw(Image& frame) {
        if (!visit) return draw_menu(frame);
        draw_model(frame, visit->model, visit->rig.view());
        if (visit->picked) {
            Wires{frame, visit->rig.view()}.sphere(visit->picked->centre, visit->picked->radius,
                                                   ink::gold, 2);
        }
        const std::array modes = {"free  ", "top-down  ", "walking  "};
        draw_headline(frame, modes[static_cast<int>(visit->rig.mode)] + visit->note);
    }

    void finish() const {
        if (const auto& file = stage.options.export_file) {
            export_exhibit(stage, visit ? visit->exhibit : offers[0].open(0), *file);
        }
    }
};

void run(const Stage& stage) {
    if (stage.options.screensaver)
        return play(stage, std::make_shared<Screensaver>(stage.options.seed));
    play(stage, std::make_shared<Explorer>(stage));
}

int main(int argc, char** argv) {
    return run_stage(argc, argv,
                     {Option::seed, Option::model, Option::volume, Option::iso, Option::exporting,
                      Option::screensaver, Option::frames, Option::threads, Option::window},
                     run,
                     "click: open, pick  WASD, arrows: move  Q, E: down, up  drag: look  tab: "
                     "camera  X: export  backspace: menu");
}
