#include "stage/play.hpp"

#include <iostream>

#include "io/image_file.hpp"
#include "io/replay_file.hpp"
#include "io/text.hpp"
#include "scenes/sketch.hpp"
#include "window/loop.hpp"

namespace {

// SDL falls back on drivers that show nothing. Those count only if they were asked for.
Window open_window(const Options& options) {
    SDL_SetMainReady();
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, SDL_getenv("DISPLAY") ? "0" : "1");
    const bool has_hope = SDL_GetPlatform() != std::string("Linux") || SDL_getenv("DISPLAY") ||
                          SDL_getenv("WAYLAND_DISPLAY") || SDL_getenv("SDL_VIDEODRIVER");
    const bool started = has_hope && SDL_Init(SDL_INIT_VIDEO) == 0;
    const std::string driver = started ? SDL_GetCurrentVideoDriver() : "";
    const bool unseen =
        (driver == "offscreen" || driver == "dummy") && SDL_getenv("SDL_VIDEODRIVER") == nullptr;
    SDL_Window* window =
        !started || unseen
            ? nullptr
            : SDL_CreateWindow("castmarch", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                               options.width, options.height, SDL_WINDOW_RESIZABLE);
    if (window == nullptr) {
        throw BadInput(
            "there is no display to open a window on; --out DIR or --replay FILE write frames "
            "instead");
    }
    return {{window, SDL_DestroyWindow}};
}

void take_screenshot(const Image& shown) {
    try {
        const std::string name = unused_name("screenshot", ".ppm");
        save_image(name, shown);
        if (!fs::exists(fs::path(name).replace_extension(".png"))) {
            save_image(fs::path(name).replace_extension(".png"), shown);
        }
        std::cout << name << std::endl;
    } catch (const BadInput& error) {
        std::cerr << error.what() << "\n";  // no reason to end the game
    }
}

void play_in_window(const Stage& stage, const App& app) {
    const Window window = open_window(stage.options);
    const std::string& record = stage.options.record;
    if (!record.empty() && fs::exists(record)) {
        refuse(record, "already exists; record to a new file");
    }
    std::vector<Input> recorded;
    if (!record.empty()) save_replay(record, recorded);  // so that a bad name shows now, not later
    bool shows_time = false;

    const auto tick = [&](const Input& input) {
        if (!record.empty()) recorded.push_back(input);
        return app.tick(input);
    };
    const auto draw = [&](Image& frame) {
        const double start = seconds_now();
        app.draw(frame);
        if (shows_time) {
            draw_text(frame, {60, 60}, 12,
                      number_text(std::round((seconds_now() - start) * 1e4) / 10) + " ms",
                      ink::gold);
        }
    };
    const auto window_key = [&](SDL_Keycode key, const Image& shown) {
        const bool captured = SDL_GetRelativeMouseMode() == SDL_TRUE;
        SDL_Event quit{SDL_QUIT};
        if (key == SDLK_ESCAPE && !captured) SDL_PushEvent(&quit);
        if (key == SDLK_m || key == SDLK_ESCAPE) {
            SDL_SetRelativeMouseMode(key == SDLK_m && !captured ? SDL_TRUE : SDL_FALSE);
        }
        if (key == SDLK_F11) window.toggle_full_screen();
        if (key == SDLK_t) shows_time = !shows_time;
        if (key == SDLK_p && shown.width > 0) take_screenshot(shown);
    };
    try {
        run_loop(window, {tick, draw}, window_key);
    } catch (const std::exception&) {
        if (!record.empty()) save_replay(record, recorded);
        throw;
    }
    if (!record.empty()) save_replay(record, recorded);
}

// With --stats, every tick is drawn and timed, as in a window that never waits.
void play_into_files(const Stage& stage, const App& app) {
    const std::vector<Input> inputs =
        stage.options.replay.empty() ? std::vector<Input>() : load_replay(stage.options.replay);
    std::vector<double> times;
    std::size_t done = 0;
    const auto advance = [&](Image& frame, float progress) {
        for (; done < static_cast<std::size_t>(static_cast<double>(progress) * inputs.size());
             ++done) {
            const double start = seconds_now();
            if (app.tick(inputs[done]) == After::quit) done = inputs.size();
            if (!stage.options.stats) continue;
            app.draw(frame);
            times.push_back((seconds_now() - start) * 1000);
        }
        app.draw(frame);
    };
    if (!inputs.empty()) stage.number_frames(advance);
    Image last(stage.options.width, stage.options.height);
    advance(last, 1);
    stage.still(app.draw);
    if (times.empty()) return;
    std::ranges::sort(times);
    stage.report("median_frame_ms", std::round(times[times.size() / 2] * 100) / 100);
    stage.report("p99_frame_ms", std::round(times[times.size() * 99 / 100] * 100) / 100);
}

}  // namespace

bool opens_window(const Stage& stage) {
    return !stage.options.out_given && stage.options.replay.empty();
}

std::string unused_name(const std::string& stem, const std::string& extension) {
    for (int number = 1;; ++number) {
        const std::string name = stem + "-" + std::to_string(number) + extension;
        if (!fs::exists(name)) return name;
    }
}

void play(const Stage& stage, const App& app) {
    const auto draw = [&](Image& frame) {
        app.draw(frame);
        if (!stage.options.screensaver) {
            draw_footer(frame, {stage.options.controls, window_controls});
        }
    };
    if (!opens_window(stage) && !stage.options.record.empty()) {
        throw BadInput("--record needs the window, so leave out --out and --replay");
    }
    opens_window(stage) ? play_in_window(stage, {app.tick, draw})
                        : play_into_files(stage, {app.tick, draw});
}
