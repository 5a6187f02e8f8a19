// A body that walks, jumps and falls. It collides with the density, and never looks at a triangle.
#pragma once

#include "land.hpp"
#include "window/look.hpp"

constexpr float eye_height = 2.4f;

struct Body {
    vec3 feet;
    vec2 look;
    float rising = 0;  // units a second

    vec3 eye() const { return feet + vec3(0, eye_height, 0); }
    vec3 forward() const { return line_of_sight(look); }
};

// Whether a body could stand here. The head is wide, to keep the camera out of walls.
inline bool fits(const Land& land, vec3 feet) {
    const auto is_free = [&](float x, float y, float z) {
        return !land.is_rock(feet + vec3(x, y, z));
    };
    return is_free(0, 0, 0) && is_free(0, 0.8f, 0) && is_free(0, 1.6f, 0) &&
           is_free(0, eye_height + 0.3f, 0) && is_free(0.4f, eye_height, 0) &&
           is_free(-0.4f, eye_height, 0) && is_free(0, eye_height, 0.4f) &&
           is_free(0, eye_height, -0.4f);
}

// Takes the step, and climbs a little if that helps.
inline void walk(Body& body, const Land& land, vec3 step) {
    for (const float lift : {0.0f, 0.08f, 0.2f, 0.4f}) {
        const vec3 to = body.feet + step + vec3(0, lift, 0);
        if (std::abs(to.x) + std::abs(to.z) > farthest_walk || !fits(land, to)) continue;
        body.feet = to;
        return;
    }
}

inline void fall(Body& body, const Land& land, bool wants_to_jump) {
    const bool on_ground = !fits(land, body.feet - vec3(0, 0.15f, 0));
    body.rising = std::max(body.rising - 28 * tick_seconds, -40.0f);  // gravity, and the air's drag
    if (on_ground && wants_to_jump) body.rising = 11;
    for (int n = 0; n < 8; ++n) {  // in steps too short to pass through a floor
        const vec3 to = body.feet + vec3(0, body.rising * tick_seconds / 8, 0);
        if (!fits(land, to)) body.rising = 0;
        if (body.rising != 0) body.feet = to;
    }
}

inline void move(Body& body, const Land& land, const Input& input) {
    body.look = turned(body.look, input);
    while (!fits(land, body.feet)) body.feet.y += 0.1f;  // built in: climb out on top
    const float speed = input.holds(Key::shift) ? 12 : 7;
    const vec2 way = walking(input, body.look.x) * (speed * tick_seconds);
    walk(body, land, {way.x, 0, 0});  // one axis at a time, as in the doors stage
    walk(body, land, {0, 0, way.y});
    fall(body, land, input.holds(Key::space));
}
