// From keys and mouse to turning and walking.
#pragma once

#include "geometry/angle.hpp"
#include "window/app.hpp"

// In degrees: to the right, and down.
inline vec2 turning(const Input& input) {
    return vec2(input.look) * 0.18f +
           vec2(input.axis(Key::left, Key::right) * 120 * tick_seconds, 0);
}

// The way to go on the ground, of length 1 or 0: diagonals are no faster.
inline vec2 walking(const Input& input, float heading) {
    const float ahead =
        std::clamp(input.axis(Key::s, Key::w) + input.axis(Key::down, Key::up), -1.0f, 1.0f);
    const vec2 way =
        direction_of(heading) * ahead + direction_of(heading + 90) * input.axis(Key::a, Key::d);
    return way == vec2(0) ? way : normalize(way);
}
