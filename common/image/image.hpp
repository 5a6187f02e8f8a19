// A picture in memory: its rows, top to bottom, one after another in one array.
#pragma once

#include <vector>

#include "image/color.hpp"

struct Image {
    int width;
    int height;
    std::vector<Color> pixels;

    Image(int columns, int rows, Color fill = rgb(0, 0, 0))
        : width(columns), height(rows), pixels(columns * rows, fill) {}

    Color& at(int x, int y) { return pixels[x + y * width]; }
    const Color& at(int x, int y) const { return pixels[x + y * width]; }
};
