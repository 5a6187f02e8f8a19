// Lamps that light only what is near them.
#pragma once

#include "march/cube.hpp"
#include "world/deferred.hpp"

struct Lamp {
    vec3 position;
    vec3 color;
    float reach;
};

// Real light fades as 1 / distance^2 and never ends. Ours fades smoothly to nothing at its reach.
inline vec3 lamp_light(const Lamp& lamp, const ShownPoint& point) {
    const vec3 toward = lamp.position - point.position;
    const float left = 1 - dot(toward, toward) / (lamp.reach * lamp.reach);
    if (left <= 0) return vec3(0);
    return lamp.color * (left * left * std::max(dot(point.surface.normal, unit(toward)), 0.0f));
}

// The pixels around the image of a box that holds the lamp's whole reach.
inline PixelBox pixels_near(const Canvas& canvas, const Lamp& lamp) {
    vec2 low(canvas.size + 1);
    vec2 high(-2);
    int behind = 0;
    for (int corner = 0; corner < 8; ++corner) {
        const vec4 clip = canvas.to_clip *
                          vec4(lamp.position + vec3(cube_corner(corner) * 2 - 1) * lamp.reach, 1);
        if (!is_ahead(clip)) ++behind;
        if (!is_ahead(clip)) continue;
        low = min(low, to_pixel(clip, canvas.size));
        high = max(high, to_pixel(clip, canvas.size));
    }
    if (behind > 0 && behind < 8) return {{0, 0}, canvas.size - 1};  // it reaches round the eye
    return {max(low - 1.0f, 0.0f), min(high + 1.0f, vec2(canvas.size - 1))};
}

inline void add_lamp(const Canvas& canvas, std::vector<ShownPoint>& points, const Lamp& lamp) {
    const PixelBox box = pixels_near(canvas, lamp);
    for (int y = box.first.y; y <= box.last.y; ++y) {
        for (int x = box.first.x; x <= box.last.x; ++x) {
            ShownPoint& point = points[x + y * canvas.size.x];
            point.light += lamp_light(lamp, point);
        }
    }
}
