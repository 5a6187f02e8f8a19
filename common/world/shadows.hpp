// Which pixels show a point that is inside a shadow volume?
#pragma once

#include "raster/canvas.hpp"
#include "world/blocker.hpp"

// Calls visit(screen triangle) for the fronts and the backs of a blocker's shadow volume.
template <typename Visit>
void project_shadow(const Blocker& blocker, vec4 light, const mat4& to_clip, ivec2 size,
                    Visit visit) {
    for_each_shadow_triangle(blocker, light, [&](vec4 a, vec4 b, vec4 c) {
        project_triangle(0, {to_clip * a, to_clip * b, to_clip * c}, size, Faces::both, visit);
    });
}

// The stencil: for each pixel of a drawn canvas, the number of shadow volumes that its point is in.
inline std::vector<int> count_shadows(Canvas& canvas, const std::vector<Blocker>& blockers,
                                      vec4 light) {
    std::vector<int> stencil(canvas.nearness.size());
    for (const Blocker& blocker : blockers) {
        project_shadow(
            blocker, light, canvas.to_clip, canvas.size, [&](const ScreenTriangle& wall) {
                const int exits = wall.is_front() ? -1 : +1;
                for_each_covered_pixel(wall.corners, canvas.size, [&](int x, int y, vec3 weights) {
                    if (wall.nearness_at(weights) <= canvas.nearness_at(x, y)) {
                        stencil[x + y * canvas.size.x] += exits;
                    }
                });
            });
    }
    return stencil;
}
