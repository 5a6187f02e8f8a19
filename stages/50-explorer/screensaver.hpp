// A flight over endless islands, which any input ends.
#pragma once

#include "fast/renderer.hpp"
#include "scenes/archipelago.hpp"
#include "window/app.hpp"

struct Screensaver {
    Archipelago islands;
    Renderer renderer;

    explicit Screensaver(unsigned seed) : islands(seed) {}

    After tick(const Input& input) {
        islands.advance();
        return input.is_idle() ? After::changed : After::quit;
    }

    void draw(Image& frame) {
        renderer.backdrop = [&](Color* row, int) {
            std::fill_n(row, frame.width, rgb(26, 91, 165));
        };
        renderer.draw(frame, islands.view(), islands.model, Light{});
    }
};
