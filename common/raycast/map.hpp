// The world: a grid of square cells, one unit wide. x runs right and y runs down.
#pragma once

#include <vector>

#include "geometry/vec.hpp"

constexpr int no_wall = -1;

struct Map {
    int width;
    int height;
    std::vector<int> tiles;  // for each cell, the number of its kind of wall, or no_wall

    bool contains(ivec2 cell) const {
        return cell.x >= 0 && cell.y >= 0 && cell.x < width && cell.y < height;
    }
    int tile_at(ivec2 cell) const {
        return contains(cell) ? tiles[cell.x + cell.y * width] : no_wall;
    }
    bool is_floor(ivec2 cell) const { return contains(cell) && tile_at(cell) == no_wall; }
};
