#include "host/sdl_window.hpp"

#include <csignal>
#include <iostream>

#include "host/mouse.hpp"
#include "host/recorder.hpp"
#include "host/shortcuts.hpp"
#include "io/image_file.hpp"
#include "io/text.hpp"
#include "overlay/sketch.hpp"
#include "window/loop.hpp"

namespace {

// SDL falls back on drivers that show nothing. Those count only if they were asked for.
Window open_window(const Options& options) {
    SDL_SetMainReady();
    const bool has_hope = SDL_GetPlatform() != std::string("Linux") || SDL_getenv("DISPLAY") ||
                          SDL_getenv("WAYLAND_DISPLAY") || SDL_getenv("SDL_VIDEODRIVER");
    const bool started = has_hope && SDL_Init(SDL_INIT_VIDEO) == 0;
    const std::string driver = started ? SDL_GetCurrentVideoDriver() : "";
    // X11 shows plain memory faster than a texture. Wayland has no other way than a texture.
    if (driver == "x11") SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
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

// SDL turns SIGINT and SIGTERM into a request to quit. Closing the terminal should do the same.
void quit_on_hangup() {
#ifdef SIGHUP
    const auto before = std::signal(SIGHUP, [](int) { std::raise(SIGTERM); });
    if (before == SIG_IGN) std::signal(SIGHUP, SIG_IGN);  // as under nohup
#endif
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

void toggle_full_screen(const Window& window) {
    const bool is_full = (SDL_GetWindowFlags(window.handle.get()) & SDL_WINDOW_FULLSCREEN) != 0;
    SDL_SetWindowFullscreen(window.handle.get(), is_full ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
}

}  // namespace

void play_in_window(const Options& options, const Session& session) {
    const App& app = session.app;
    const Window window = open_window(options);
    quit_on_hangup();
    Recorder recorder(options.record, session.world);
    bool shows_time = false;

    bool has_begun = options.screensaver;
    const auto tick = [&](const Input& input) {
        // Time starts with the first key or drag, so that nobody is eaten while reading the
        // controls.
        has_begun |= !input.is_idle();
        if (!has_begun) return After::still;
        recorder.add(input);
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
    Mouse mouse;
    const auto listen = [&](const SDL_Event& event, Input& next, const Image& shown) {
        mouse.note(event, window.size(), next);
        note_shortcut(event, next);
        if (event.type != SDL_KEYDOWN || event.key.repeat != 0) return;
        const SDL_Keycode key = event.key.keysym.sym;
        const bool captured = is_mouse_captured();
        SDL_Event quit{SDL_QUIT};
        if (key == SDLK_ESCAPE && !captured) SDL_PushEvent(&quit);
        if (key == SDLK_m || key == SDLK_ESCAPE) {
            SDL_SetRelativeMouseMode(key == SDLK_m && !captured ? SDL_TRUE : SDL_FALSE);
        }
        if (key == SDLK_F11) toggle_full_screen(window);
        if (key == SDLK_t) shows_time = !shows_time;
        if (key == SDLK_p && shown.width > 0) take_screenshot(shown);
    };
    try {
        Loop loop{window, {tick, draw}};
        while (loop.turn(listen)) loop.rest();
    } catch (const std::exception&) {
        recorder.save();
        throw;
    }
    recorder.save();
}
