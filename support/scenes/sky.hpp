// Backdrops.
#pragma once

#include "overlay/sketch.hpp"

inline void draw_day_sky(Image& image) {
    draw_backdrop(image, rgb(104, 164, 226), rgb(250, 228, 204));
}

inline void draw_evening_sky(Image& image) {
    draw_backdrop(image, rgb(244, 164, 120), rgb(40, 40, 88));
}

inline void draw_dusk_sky(Image& image) {
    draw_backdrop(image, rgb(30, 36, 70), rgb(92, 74, 112));
}
