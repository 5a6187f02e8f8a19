// The main loop: events in, ticks, a frame out, and sleep when there is nothing to do.
#pragma once

#include "window/app.hpp"
#include "window/events.hpp"

// `listen(event, next input, frame on screen)` hears every event too: the mouse, and screenshots.
template <typename Listen>
void run_loop(const Window& window, const App& app, Listen listen) {
    Image frame(0, 0);
    InputCollector input;
    Ticker ticker;
    bool stale = true;  // whether the screen needs a new frame
    for (double last = seconds_now();;) {
        for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
            if (event.type == SDL_QUIT) return;
            stale |= event.type == SDL_WINDOWEVENT || event.type == SDL_KEYDOWN;
            input.note(event);
            listen(event, input.next, frame);
        }
        const double now = seconds_now();
        for (int ticks = ticker.ticks_in(now - last); ticks > 0; --ticks) {
            const After after = app.tick(input.take());
            if (after == After::quit) return;
            stale |= after == After::changed;
        }
        last = now;
        if (stale) {
            const ivec2 size = window.size();
            if (size != ivec2(frame.width, frame.height)) frame = Image(size.x, size.y);
            app.draw(frame);
            window.show(frame);
            stale = false;
        } else {
            const double ms_to_next_tick = (1 - ticker.owed) * tick_seconds * 1000;
            SDL_Delay(1 + static_cast<int>(ms_to_next_tick));
        }
    }
}
