// What the mouse adds to a tick's Input: looking about, and clicks.
#pragma once

#include "window/input.hpp"
#include "window/window.hpp"

inline bool is_mouse_captured() {
    return SDL_GetRelativeMouseMode() == SDL_TRUE;
}

struct Mouse {
    int dragged = 0;  // pixels, since a button went down

    void note(const SDL_Event& event, ivec2 window_size, Input& next) {
        const bool captured = is_mouse_captured();
        if (event.type == SDL_MOUSEBUTTONDOWN) dragged = 0;
        if (event.type == SDL_MOUSEMOTION && (captured || event.motion.state != 0)) {
            next.look += ivec2(event.motion.xrel, event.motion.yrel);
            dragged += std::abs(event.motion.xrel) + std::abs(event.motion.yrel);
        }
        // A press that goes nowhere is a click. With the mouse captured, every press is.
        const bool clicked = captured ? event.type == SDL_MOUSEBUTTONDOWN
                                      : event.type == SDL_MOUSEBUTTONUP && dragged < 5;
        if (!clicked) return;
        next.held |=
            Input::bit(event.button.button == SDL_BUTTON_RIGHT ? Key::right_click : Key::click);
        const ivec2 from_middle = ivec2(event.button.x, event.button.y) - window_size / 2;
        next.pointer = captured ? ivec2(0) : from_middle * 1000 / window_size.x;
    }
};
