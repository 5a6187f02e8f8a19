// The terrain of part IV: a slab of hills, overhangs and caves.
#pragma once

#include "geometry/mesh.hpp"
#include "image/color.hpp"
#include "march/volume.hpp"

constexpr ivec3 terrain_size = {44, 28, 32};
constexpr vec3 terrain_seen_from = {0.42f, 0.34f, 1};

// Positive in rock and negative in air.
float terrain_density(vec3 point, unsigned seed);
Volume terrain(unsigned seed);

// Grass on what is level and open to the sky, layered rock elsewhere, and darker in hollows.
vec3 terrain_color(const Volume& volume, vec3 point, vec3 normal);
std::vector<Color> terrain_colors(const Volume& volume, const Mesh& mesh);

// Points around the terrain, for a camera to frame.
std::vector<vec3> terrain_outline(const Volume& volume);
