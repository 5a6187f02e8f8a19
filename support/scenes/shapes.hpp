// Simple solids, with a colour for each triangle.
#pragma once

#include <functional>

#include "geometry/mesh.hpp"
#include "image/color.hpp"

struct PaintedMesh {
    Mesh mesh;
    std::vector<Color> colors;
};

// The colour of patch (i, j) of a surface.
using Pattern = std::function<Color(int i, int j)>;
Pattern plain(Color color);
Pattern checked(Color one, Color other);

// Patches between the points (0, 0) to `count`. Seen from the front, i runs right and j runs up.
void add_surface(PaintedMesh& to, ivec2 count, const std::function<vec3(int i, int j)>& point,
                 const Pattern& pattern);

void add_panel(PaintedMesh& to, vec3 corner, vec3 right, vec3 up, ivec2 count,
               const Pattern& pattern);

// Sweeps an outline of (radius, height) points, listed from the bottom, round an upright axis.
void add_lathe(PaintedMesh& to, vec3 foot, const std::vector<vec2>& outline, int sides,
               const Pattern& pattern);
void add_ball(PaintedMesh& to, vec3 centre, float radius, int sides, const Pattern& pattern);

// Stands on its rim, with its hole facing `heading` degrees from +x toward +z.
void add_ring(PaintedMesh& to, vec3 centre, float radius, float thickness, float heading,
              ivec2 count, const Pattern& pattern);
