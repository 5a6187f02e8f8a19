// A colour is four bytes in one integer: 0xAARRGGBB.
#pragma once

#include <cstdint>

using Color = std::uint32_t;

// Each channel is 0 to 255. The top byte, 255, means "opaque".
constexpr Color rgb(Color r, Color g, Color b) {
    return 0xFF000000 | r << 16 | g << 8 | b;
}

constexpr int red(Color color) {
    return color >> 16 & 0xFF;
}

constexpr int green(Color color) {
    return color >> 8 & 0xFF;
}

constexpr int blue(Color color) {
    return color & 0xFF;
}
