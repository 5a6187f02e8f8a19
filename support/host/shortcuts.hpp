// Undo and redo. They need Ctrl, since a remote desktop can deliver any letter for a walking key.
#pragma once

#include "window/input.hpp"
#include "window/window.hpp"

// They go by the letter on the key, as in every other program, if the layout has Latin letters.
inline void note_shortcut(const SDL_Event& event, Input& next) {
    if (event.type != SDL_KEYDOWN || event.key.repeat != 0) return;
    const SDL_Keysym& key = event.key.keysym;
    if ((key.mod & (KMOD_CTRL | KMOD_GUI)) == 0) return;
    const bool is_z = key.sym < 128 ? key.sym == SDLK_z : key.scancode == SDL_SCANCODE_Z;
    const bool is_y = key.sym < 128 ? key.sym == SDLK_y : key.scancode == SDL_SCANCODE_Y;
    if (is_z) next.held |= Input::bit((key.mod & KMOD_SHIFT) != 0 ? Key::redo : Key::undo);
    if (is_y) next.held |= Input::bit(Key::redo);
}
