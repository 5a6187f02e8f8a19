// All that a program may know about its user. Since it is plain data, it can be recorded.
#pragma once

#include <cstdint>

#include "geometry/vec.hpp"

// clang-format off
enum class Key {
    w, a, s, d, up, down, left, right, space, shift, tab, backspace,
    e, q, r, f, g, b, x, one, two, three, four, click, right_click, undo, redo, other
};
// clang-format on

// One tick's worth.
struct Input {
    std::uint32_t held = 0;     // a bit for each key
    std::uint32_t pressed = 0;  // those that were not held in the tick before
    ivec2 look = {0, 0};        // how far the mouse was dragged, in pixels
    ivec2 pointer = {0, 0};  // where it clicked: from the middle, in 1000ths of the frame's width

    static std::uint32_t bit(Key key) { return 1U << static_cast<int>(key); }
    bool holds(Key key) const { return (held & bit(key)) != 0; }
    bool hits(Key key) const { return (pressed & bit(key)) != 0; }

    bool is_idle() const { return held == 0 && look == ivec2(0); }

    // -1, 0 or 1.
    float axis(Key less, Key more) const { return (holds(more) ? 1 : 0) - (holds(less) ? 1 : 0); }

    bool operator==(const Input&) const = default;
};
