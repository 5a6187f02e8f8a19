// Working out where the tiles of a picture lie.
#pragma once

#include <optional>

#include "image/image.hpp"

// Square tiles of one side, `spacing` pixels apart, and `margin` from the picture's edges.
struct TileGrid {
    int side;
    int spacing = 0;
    int margin = 0;

    int pitch() const { return side + spacing; }
    int tiles_in(int length) const { return (length - margin + spacing) / pitch(); }
    int start_of(int tile) const { return margin + tile * pitch(); }
};

// By the lines of one colour between them, or else by their seams. `side` is the user's, if any.
// Nothing if the picture shows no sign of tiles, as a photo does not.
std::optional<TileGrid> find_tiles(const Image& picture, std::optional<int> side);
