// A small town: blocks of houses round a square with a tower, in a ring of hills.
#pragma once

#include "raster/viewpoint.hpp"
#include "scenes/workshop.hpp"

// The root's children are "land", which casts no shadow, and "town".
struct Town : Workshop {
    std::vector<vec3> lamps;
    std::vector<vec3> trees;  // where their feet are, even if they were not built

    explicit Town(unsigned seed, bool with_trees = true);
};

inline const Viewpoint town_view = {{31, 15, 49}, {-1, 4.5f, 0}, 58, 0.2f};

// A forest of exactly this many nodes: trees three units apart, in groups of groups of four.
Scene forest(int nodes);
