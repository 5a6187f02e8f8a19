// The main loop: events in, ticks, a frame out, and sleep when there is nothing to do.
#pragma once

#include <chrono>

#include "window/app.hpp"
#include "window/events.hpp"
#include "window/window.hpp"

inline double seconds_now() {
    return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch())
        .count();
}

// `other_key` hears every key, for those that work on the window and not on the app.
inline void run_loop(const Window& window, const App& app,
                     const std::function<void(SDL_Keycode, const Image& shown)>& other_key) {
    Image frame(0, 0);
    InputCollector input;
    Ticker ticker;
    bool stale = true;
    for (double last = seconds_now();;) {
        for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
            if (event.type == SDL_QUIT) return;
            if (event.type == SDL_KEYDOWN && event.key.repeat == 0) {
                other_key(event.key.keysym.sym, frame);
            }
            stale |= event.type == SDL_WINDOWEVENT || event.type == SDL_KEYDOWN;
            input.note(event, window.size());
        }
        const double now = seconds_now();
        for (int ticks = ticker.ticks_in(now - std::exchange(last, now)); ticks > 0; --ticks) {
            const After after = app.tick(input.take());
            if (after == After::quit) return;
            stale |= after == After::changed;
        }
        if (!std::exchange(stale, false)) {
            // Sleep until the next tick.
            SDL_Delay(1 + static_cast<int>((1 - ticker.owed) * 1000 / ticks_per_second));
            continue;
        }
        if (window.size() != ivec2(frame.width, frame.height)) {
            frame = Image(window.size().x, window.size().y);
        }
        app.draw(frame);
        window.show(frame);
    }
}
