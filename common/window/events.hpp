// From SDL's events, which come at any time, to one Input for each tick.
#pragma once

#include <array>
#include <utility>

#include "window/input.hpp"
#include "window/window.hpp"

// By position on the keyboard, in the order of Key.
constexpr std::array key_positions = {
    SDL_SCANCODE_W,     SDL_SCANCODE_A,      SDL_SCANCODE_S,    SDL_SCANCODE_D,
    SDL_SCANCODE_UP,    SDL_SCANCODE_DOWN,   SDL_SCANCODE_LEFT, SDL_SCANCODE_RIGHT,
    SDL_SCANCODE_SPACE, SDL_SCANCODE_LSHIFT, SDL_SCANCODE_TAB,  SDL_SCANCODE_BACKSPACE,
    SDL_SCANCODE_E,     SDL_SCANCODE_Q,      SDL_SCANCODE_R,    SDL_SCANCODE_F,
    SDL_SCANCODE_G,     SDL_SCANCODE_B,      SDL_SCANCODE_X,    SDL_SCANCODE_1,
    SDL_SCANCODE_2,     SDL_SCANCODE_3,      SDL_SCANCODE_4};

inline std::uint32_t key_bit(SDL_Scancode position) {
    const auto number = std::ranges::find(key_positions, position) - key_positions.begin();
    return number < std::ssize(key_positions) ? 1U << number : Input::bit(Key::other);
}

struct InputCollector {
    Input next;  // its `held` has every key that has been down since the last tick, however briefly
    std::uint32_t down = 0;
    std::uint32_t before = 0;

    void note(const SDL_Event& event) {
        // A key that is pressed with Ctrl is a command, and moves nothing.
        if (event.type == SDL_KEYDOWN && (event.key.keysym.mod & KMOD_CTRL) == 0) {
            down |= key_bit(event.key.keysym.scancode);
        }
        if (event.type == SDL_KEYUP) down &= ~key_bit(event.key.keysym.scancode);
        if (event.type == SDL_KEYDOWN) next.held |= down;
    }

    Input take() {
        next.pressed = next.held & ~before;
        before = next.held;
        return std::exchange(next, Input{down});
    }
};
