// Drawing rectangles. Whatever falls outside the image is left out.
#pragma once

#include <algorithm>

#include "geometry/vec.hpp"
#include "image/image.hpp"

// `from` is the first pixel inside and `to` the first beyond, so neighbours never overlap.
inline void fill_rectangle(Image& image, ivec2 from, ivec2 to, Color color) {
    for (int y = std::max(from.y, 0); y < std::min(to.y, image.height); ++y) {
        for (int x = std::max(from.x, 0); x < std::min(to.x, image.width); ++x) {
            image.at(x, y) = color;
        }
    }
}

inline void paste(Image& image, const Image& piece, ivec2 corner) {
    const ivec2 to = min(corner + ivec2(piece.width, piece.height), {image.width, image.height});
    const ivec2 from = max(corner, 0);
    for (int y = from.y; y < to.y && from.x < to.x; ++y) {
        std::copy_n(&piece.at(from.x - corner.x, y - corner.y), to.x - from.x,
                    &image.at(from.x, y));
    }
}
