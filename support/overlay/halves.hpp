// Two pictures side by side, each with a caption.
#pragma once

#include <functional>

#include "image/rectangle.hpp"
#include "overlay/sketch.hpp"

struct Half {
    std::string caption;
    std::function<void(Image&)> draw;  // starts from a dark image
};

inline void draw_halves(Image& frame, const Half& left, const Half& right) {
    const int middle = frame.width / 2;
    for (const Half* half : {&left, &right}) {
        Image image(half == &left ? middle : frame.width - middle, frame.height, ink::night);
        if (image.width == 0) continue;
        half->draw(image);
        draw_caption(image, half->caption);
        paste(frame, image, {half == &left ? 0 : middle, 0});
    }
    fill_rectangle(frame, {middle - 1, 0}, {middle + 1, frame.height}, ink::night);
}
