#include "stage/choose_viewpoint.hpp"

#include <algorithm>

#include "io/bad_input.hpp"

Viewpoint choose_viewpoint(const Stage& stage, Viewpoint view, glm::dvec3 origin) {
    const auto local = [&](const Options::Triple& p) {
        return glm::dvec3(p[0], p[1], p[2]) - origin;
    };
    if (const auto& eye = stage.options.eye) view.eye = local(*eye);
    if (const auto& to = stage.options.target) view.target = local(*to);
    if (!(distance(view.eye, view.target) > 1e-15f)) {
        throw BadInput(
            "--eye and --target are the same point, so there is no direction to look in");
    }
    return view;
}

Viewpoint framing(const std::vector<vec3>& points, vec3 from, ivec2 frame_size) {
    Viewpoint view{from, vec3(0), 40};
    const mat3 turn(view_matrix(view));
    const mat4 projection = projection_matrix(view, frame_size);
    const vec2 slope =
        0.9f / vec2(projection[0][0], projection[1][1]);  // of the sides, less a margin

    // Push the four sides of the viewing pyramid inward until each touches a point.
    vec2 low(std::numeric_limits<float>::max());
    vec2 high = -low;
    float front = high.x;
    float rear = low.x;
    for (const vec3 point : points) {
        const vec3 seen = turn * point;
        low = min(low, vec2(seen) - slope * seen.z);
        high = max(high, vec2(seen) + slope * seen.z);
        front = std::max(front, seen.z);
        rear = std::min(rear, seen.z);
    }
    if (points.empty()) return view;
    const vec2 apex = (high - low) / (2.0f * slope);
    const float back = std::max({apex.x, apex.y, front + (front - rear) / 8});
    const float depth = back - (front + rear) / 2;
    if (!(depth > 0)) return view;
    view.eye = transpose(turn) * vec3((low + high) / 2.0f, back);
    view.target = view.eye - normalize(from) * depth;
    view.nearest = depth / 1000;
    return view;
}
