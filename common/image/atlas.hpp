// Many square tiles, kept in one picture and numbered like the words on a page.
#pragma once

#include "image/rectangle.hpp"

struct Atlas {
    std::vector<Image> tiles;

    // Numbers wrap round, so any map can be shown with any atlas.
    const Image& tile(int number) const { return tiles[number % tiles.size()]; }
};

inline Atlas cut_into_tiles(const Image& picture, int side) {
    Atlas atlas;
    for (int top = 0; top + side <= picture.height; top += side) {
        for (int left = 0; left + side <= picture.width; left += side) {
            Image tile(side, side);
            paste(tile, picture, {-left, -top});  // all but this tile falls outside
            atlas.tiles.push_back(tile);
        }
    }
    return atlas;
}
