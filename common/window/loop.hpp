// The main loop: events in, ticks, a frame out, and sleep when there is nothing to do.
#pragma once

#include <chrono>

#include "window/app.hpp"
#include "window/events.hpp"

inline double seconds_now() {
    const auto since_start = std::chrono::steady_clock::now().time_since_epoch();
    return std::chrono::duration<double>(since_start).count();
}

// Its owner goes round: `while (loop.turn(listen)) loop.rest();`
struct Loop {
    const Window& window;
    App app;
    Image frame = Image(0, 0);
    InputCollector input = {};
    Ticker ticker = {};
    double last_turn = seconds_now();

    // Never waits. Returns whether to go on.
    // `listen(event, next input, frame on screen)` hears every event too: the mouse, and
    // screenshots.
    template <typename Listen>
    bool turn(Listen listen) {
        bool is_stale = frame.pixels.empty();  // whether the screen needs a new frame
        for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
            if (event.type == SDL_QUIT) return false;
            is_stale |= event.type == SDL_WINDOWEVENT || event.type == SDL_KEYDOWN;
            input.note(event);
            listen(event, input.next, frame);
        }
        const double now = seconds_now();
        for (int ticks = ticker.ticks_in(now - last_turn); ticks > 0; --ticks) {
            const After after = app.tick(input.take());
            if (after == After::quit) return false;
            is_stale |= after == After::changed;
        }
        last_turn = now;
        if (is_stale) redraw();
        return true;
    }

    void redraw() {
        const ivec2 size = window.size();
        if (size != ivec2(frame.width, frame.height)) frame = Image(size.x, size.y);
        app.draw(frame);
        window.show(frame);
    }

    // Sleeps until the next tick is due. After a slow frame, it already is.
    void rest() const {
        const double due = last_turn + (1 - ticker.owed) * tick_seconds;
        const double milliseconds = (due - seconds_now()) * 1000;
        if (milliseconds > 0) SDL_Delay(1 + static_cast<int>(milliseconds));
    }
};
