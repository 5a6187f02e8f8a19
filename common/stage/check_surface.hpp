// An empty picture explains nothing, so an empty surface is said in words.
#pragma once

#include <cmath>

#include "geometry/mesh.hpp"
#include "io/bad_input.hpp"
#include "io/text.hpp"
#include "march/volume.hpp"

inline void check_surface(const Mesh& mesh, const Volume& volume, float level) {
    if (!mesh.triangles.empty()) return;
    float least = missing;
    float most = missing;
    for (const float value : volume.values) {
        least = std::fmin(least, value);
        most = std::fmax(most, value);
    }
    throw BadInput("the surface is empty: no sample reaches the level " + number_text(level) +
                   "; the samples run from " + number_text(least) + " to " + number_text(most));
}
