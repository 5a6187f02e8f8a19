// A surface made of triangles. Space is right-handed, with y up.
#pragma once

#include <array>
#include <vector>

#include "geometry/vec.hpp"

// Three numbers of vertices, which run counter-clockwise when seen from the front.
using Triangle = std::array<int, 3>;

// Neighbouring triangles share vertices, so each position is stored once.
struct Mesh {
    std::vector<vec3> positions;
    std::vector<Triangle> triangles;

    int add_vertex(vec3 position) {
        positions.push_back(position);
        return static_cast<int>(positions.size()) - 1;
    }
};
