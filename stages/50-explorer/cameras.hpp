// Three ways to move one camera.
#pragma once

#include "window/look.hpp"
#include "world/picking.hpp"
#include "world/sky_dome.hpp"

enum class Mode { free, top_down, walking };

struct Rig {
    vec3 eye;
    vec2 look;
    float size;  // of what is being looked at, so that speed suits a molecule or a continent
    float fov;
    Mode mode = Mode::free;

    explicit Rig(const Viewpoint& view)
        : eye(view.eye), size(distance(view.eye, view.target)), fov(view.fov) {
        const vec2 angles = angles_of(view.target - view.eye);
        look = {angles.x - 90, -angles.y};
    }

    Viewpoint view() const {
        const bool is_above = mode == Mode::top_down;
        const vec3 from = is_above ? eye + vec3(0, size, 0) : eye;
        const vec3 sight = line_of_sight({look.x, is_above ? 89 : look.y});
        return {from, from + sight * size, fov, size / 1000};
    }
};

// Walking is picking: a ray ahead finds walls, and a ray down finds the ground.
inline void steer(Rig& rig, const Input& input, const Model& stock, const Bounds& root) {
    if (input.hits(Key::tab)) rig.mode = static_cast<Mode>((static_cast<int>(rig.mode) + 1) % 3);
    rig.look = turned(rig.look, input);
    const vec2 flat = walking(input, rig.look.x);
    const vec3 way(flat.x, 0, flat.y);
    const float pace = rig.size * tick_seconds * (input.holds(Key::shift) ? 2 : 1);
    if (rig.mode != Mode::walking) {
        rig.eye += (way + vec3(0, input.axis(Key::q, Key::e), 0)) * (pace / 3);
        return;
    }
    const float height = std::min(1.7f, rig.size / 8);
    if (way == vec3(0) && !input.hits(Key::tab)) return;
    if (way != vec3(0) &&
        !pick(stock, root, {rig.eye, way}, {nullptr, height / 2 + pace / 8}).bounds)
        rig.eye += way * (pace / 8);
    const Pick ground = pick(stock, root, {rig.eye, {0, -1, 0}});
    if (ground.bounds) rig.eye.y += height - ground.distance;
}
