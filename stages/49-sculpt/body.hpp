// A body that walks, jumps and falls. It collides with the density, and never looks at a triangle.
#pragma once

#include <optional>

#include "land.hpp"
#include "window/steering.hpp"

constexpr float eye_height = 2.4f;

struct Body {
    vec3 feet;
    vec2 look;  // degrees: from +x toward +z, and down
    float rising = 0;

    vec3 eye() const { return feet + vec3(0, eye_height, 0); }
    vec3 forward() const {
        const vec2 level = direction_of(look.x) * direction_of(look.y).x;
        return {level.x, -direction_of(look.y).y, level.y};
    }
};

// Whether a body could stand here. The head is wide, to keep the camera out of walls.
inline bool fits(const Land& land, vec3 feet) {
    const auto is_free = [&](vec3 offset) { return !land.is_rock(feet + offset); };
    return std::ranges::all_of(std::array<vec3, 8>{{{0, 0, 0},
                                                    {0, 0.8f, 0},
                                                    {0, 1.6f, 0},
                                                    {0, eye_height + 0.3f, 0},
                                                    {0.4f, eye_height, 0},
                                                    {-0.4f, eye_height, 0},
                                                    {0, eye_height, 0.4f},
                                                    {0, eye_height, -0.4f}}},
                               is_free);
}

// The nearest whole point at which the body fits, to come back to.
inline ivec3 resting_place(const Body& body, const Land& land) {
    ivec3 best = ceil(body.feet);
    for_each_point(best - 2, best + 2, [&](ivec3 point) {
        const bool is_nearer = distance(vec3(point), body.feet) < distance(vec3(best), body.feet);
        if (fits(land, point) && (is_nearer || !fits(land, best))) best = point;
    });
    return best;
}

inline void move(Body& body, const Land& land, const Input& input) {
    body.look += turning(input);
    body.look.y = std::clamp(body.look.y, -85.0f, 85.0f);
    while (!fits(land, body.feet)) body.feet.y += 0.1f;  // built in: climb out on top

    // One axis at a time, as in stage 16, and up a step if that helps.
    const vec2 way =
        walking(input, body.look.x) * ((input.holds(Key::shift) ? 12 : 7) * tick_seconds);
    for (const vec3 step : {vec3(way.x, 0, 0), vec3(0, 0, way.y)}) {
        for (const float lift : {0.0f, 0.08f, 0.2f, 0.4f}) {
            const vec3 to = body.feet + step + vec3(0, lift, 0);
            if (std::abs(to.x) + std::abs(to.z) > 29'000 || !fits(land, to)) continue;
            body.feet = to;
            break;
        }
    }
    const bool on_ground = !fits(land, body.feet - vec3(0, 0.15f, 0));
    body.rising = on_ground && input.holds(Key::space)
                      ? 11
                      : std::max(body.rising - 28 * tick_seconds, -40.0f);
    for (int n = 0; n < 8; ++n) {  // in steps too short to pass through a floor
        const vec3 to = body.feet + vec3(0, body.rising * tick_seconds / 8, 0);
        if (fits(land, to)) {
            body.feet = to;
        } else {
            body.rising = 0;
        }
    }
}

// The sample nearest to where the line of sight meets rock, as in stage 04.
inline std::optional<ivec3> aimed_at(const Body& body, const Land& land) {
    const vec3 way = body.forward();
    for (int n = 1; n < 300; ++n) {
        const vec3 point = body.eye() + way * (0.1f * n);
        if (land.is_rock(point)) return ivec3(round(point));
    }
    return std::nullopt;
}
