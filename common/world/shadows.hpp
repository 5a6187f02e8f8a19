// Which pixels show a point that is inside a shadow volume?
#pragma once

#include "raster/canvas.hpp"
#include "world/caster.hpp"

// Calls visit(screen triangle) for the fronts and the backs of a caster's shadow volume.
template <typename Visit>
void project_shadow(const Caster& caster, vec4 light, const mat4& to_clip, ivec2 size,
                    Visit visit) {
    for_each_shadow_triangle(caster, light, [&](vec4 a, vec4 b, vec4 c) {
        project_triangle(0, {to_clip * a, to_clip * b, to_clip * c}, size, Faces::both, visit);
    });
}

// The stencil: for each pixel of a drawn canvas, the number of shadow volumes that its point is in.
inline std::vector<int> count_shadows(Canvas& canvas, const std::vector<Caster>& casters,
                                      vec4 light) {
    std::vector<int> stencil(canvas.depths.size());
    for (const Caster& caster : casters) {
        project_shadow(caster, light, canvas.to_clip, canvas.size, [&](const ScreenTriangle& wall) {
            const int exits = wall.is_front() ? -1 : +1;
            for_each_covered_pixel(wall.corners, canvas.size, [&](int x, int y, vec3 weights) {
                if (wall.depth_at(weights) <= canvas.depth_at(x, y)) {
                    stencil[x + y * canvas.size.x] += exits;
                }
            });
        });
    }
    return stencil;
}
