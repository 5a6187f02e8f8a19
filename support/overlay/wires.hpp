// Lines in space, drawn over a finished picture.
#pragma once

#include "overlay/sketch.hpp"
#include "raster/viewpoint.hpp"

struct Wires {
    Image& image;
    Viewpoint view;
    ivec2 size = {image.width, image.height};
    mat4 to_clip = world_to_clip(view, size);

    bool shows(vec3 point) const { return is_ahead(to_clip * vec4(point, 1)); }
    vec2 pixel(vec3 point) const {
        return clamp(to_pixel(to_clip * vec4(point, 1), size), -1e5f, 1e5f);
    }

    // In short pieces, so that it is quick to draw and only loses what is behind the eye.
    void line(vec3 from, vec3 to, Color color, float weight = 1, int pieces = 24) const {
        for (int i = 0; i < pieces; ++i) {
            const vec3 a = mix(from, to, 1.0f * i / pieces);
            const vec3 b = mix(from, to, (i + 1.0f) / pieces);
            if (shows(a) && shows(b)) {
                draw_stroke(image, pixel(a), pixel(b), weight * size.y / 1024, color);
            }
        }
    }

    // Three rings.
    void sphere(vec3 centre, float radius, Color color, float weight = 1) const {
        for (int i = 0; i < 3 * 24; ++i) {
            const auto point = [&](int step) {
                const vec2 round = direction_of(step * 15.0f) * radius;
                return centre + (i < 24   ? vec3(round, 0)
                                 : i < 48 ? vec3(0, round)
                                          : vec3(round.x, 0, round.y));
            };
            line(point(i), point(i + 1), color, weight, 1);
        }
    }

    // One ring, which faces the eye.
    void outline(vec3 centre, float radius, Color color, float weight = 1) const {
        const mat3 to_world = transpose(mat3(view_matrix({view.eye, centre})));
        const auto point = [&](int step) {
            return centre + to_world * vec3(direction_of(step * 7.5f) * radius, 0);
        };
        for (int i = 0; i < 48; ++i) line(point(i), point(i + 1), color, weight, 1);
    }

    void label(vec3 point, const std::string& text, Color color) const {
        if (!shows(point)) return;
        const float height = size.y / 48.0f;
        draw_on_plate(image, pixel(point) - vec2(0, 2.2f * height), height, text, {.radius = 1});
        draw_dot(image, pixel(point), height * 0.55f, ink::night);
        draw_dot(image, pixel(point), height * 0.38f, color);
    }
};
