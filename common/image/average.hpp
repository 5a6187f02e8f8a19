// One colour that stands for a whole tile.
#pragma once

#include "image/atlas.hpp"

inline Color average_color(const Image& tile) {
    std::uint64_t r = 0;
    std::uint64_t g = 0;
    std::uint64_t b = 0;
    for (const Color texel : tile.pixels) {
        r += red(texel);
        g += green(texel);
        b += blue(texel);
    }
    const std::size_t count = tile.pixels.size();
    return rgb(r / count, g / count, b / count);
}

inline std::vector<Color> average_colors(const Atlas& atlas) {
    std::vector<Color> colors;
    for (const Image& tile : atlas.tiles) colors.push_back(average_color(tile));
    return colors;
}
