// One band of the frame while it is being drawn.
#pragma once

#include "fast/bins.hpp"

struct Band {
    PixelBox box = {};  // only as wide as its triangles reach
    int stride = 0;     // longer than a row, so that the last vector may hang over the edge
    std::vector<float> nearness = {};
    // 0 for nothing, a place in `pieces` if the pixel is still to be shaded, or else its colour,
    // which is negative as an int because its top byte is 255.
    std::vector<int> owners = {};
    std::vector<int> stencil = {};
    std::vector<const Piece*> pieces = {};

    int index_of(int x, int y) const { return x - box.first.x + (y - box.first.y) * stride; }

    PixelBox part_of(const Corners& corners) const {
        const PixelBox whole = box_around(corners, box.last + 1);
        return {max(whole.first, box.first), whole.last};
    }
};
