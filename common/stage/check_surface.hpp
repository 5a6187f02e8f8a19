// An empty picture explains nothing, so an empty surface is said in words.
#pragma once

#include "geometry/mesh.hpp"
#include "io/bad_input.hpp"
#include "io/text.hpp"
#include "march/volume.hpp"

inline void check_surface(const Mesh& mesh, const Volume& volume, float level) {
    if (!mesh.triangles.empty()) return;
    const vec2 range = range_of(volume);
    if (range[1] >= level) return;  // the data is not to blame, so let the picture show it
    throw BadInput("the surface is empty: no sample reaches the level " + number_text(level) +
                   (range[0] > range[1] ? "; none is a finite number"
                                        : "; the samples run from " + number_text(range[0]) +
                                              " to " + number_text(range[1])));
}
