// What is drawn over the shooter's view.
#pragma once

#include "image/rectangle.hpp"
#include "overlay/sketch.hpp"

// `flash` and `hurt` fade from 1 to 0.
inline void draw_hud(Image& frame, int health, std::size_t enemies, float flash, float hurt) {
    const float unit = frame.height / 100.0f;
    const vec2 middle = vec2(frame.width, frame.height) / 2.0f;
    const vec2 tip = middle + vec2(17, 19 + 6 * flash) * unit;
    for (int i = 0; i < 6; ++i) {  // a wand, in pieces that thicken toward the hand
        draw_stroke(frame, tip + vec2(3, 5.5f) * (unit * i), tip + vec2(3, 5.5f) * (unit * (i + 1)),
                    unit * (1.1f + 0.22f * i), i % 3 == 0 ? ink::gold : rgb(112, 66, 44));
    }
    draw_dot(frame, tip, 3 * unit, ink::teal);
    draw_dot(frame, tip - 0.7f * unit, 1.4f * unit, rgb(200, 255, 244));
    for (int i = 0; i < 8 && flash > 0.6f; ++i) {
        draw_dot(frame, mix(tip, middle, i / 8.0f), unit * (3.4f - 0.36f * i) * flash,
                 rgb(200, 255, 244));
    }
    for (const vec2 way : {vec2(1, 0), {0, 1}, {-1, 0}, {0, -1}}) {
        draw_stroke(frame, middle + way * unit, middle + way * unit * 2.2f, unit / 5, ink::paper);
    }

    const vec2 bar(4 * unit, 5 * unit);
    draw_stroke(frame, bar, bar + vec2(30 * unit, 0), 1.8f * unit, ink::night);
    if (health > 0) {
        draw_stroke(frame, bar, bar + vec2(0.3f * health * unit, 0), 1.2f * unit, ink::coral);
    }
    draw_text(frame, bar + vec2(46 * unit, 0), 2.6f * unit, std::to_string(enemies) + " left",
              ink::paper);
    const int rim = static_cast<int>(4 * unit * hurt);
    for (const int x : {0, frame.width - rim}) {
        fill_rectangle(frame, {x, 0}, {x + rim, frame.height}, rgb(220, 40, 50));
    }
}

inline void draw_banner(Image& frame, const std::string& text) {
    fill_rectangle(frame, {0, frame.height * 42 / 100}, {frame.width, frame.height * 58 / 100},
                   ink::night);
    draw_text(frame, vec2(frame.width, frame.height) / 2.0f,
              std::min(frame.height / 18, frame.width / 40), text, ink::gold);
}
