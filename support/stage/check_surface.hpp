// An empty picture explains nothing, so an empty surface is said in words.
#pragma once

#include "geometry/mesh.hpp"
#include "io/bad_input.hpp"
#include "io/text.hpp"
#include "march/volume.hpp"

// Times `sign`, the samples and the level are as the user knows them.
inline void check_surface(const Mesh& mesh, const Volume& volume, float level, float sign = 1) {
    if (!mesh.triangles.empty()) return;
    const vec2 range = range_of(volume);
    if (range[1] >= level) return;  // the data is not to blame, so let the picture show it
    throw BadInput(
        "the surface is empty: no sample reaches the level " + number_text(sign * level) +
        (range[0] > range[1] ? "; none is a finite number"
                             : "; the samples run from " + number_text(sign * range[sign < 0]) +
                                   " to " + number_text(sign * range[sign > 0])));
}
