// The sun, the sky and the town's lamps through a day, from dawn at 0 to night at 1.
#pragma once

#include "geometry/angle.hpp"
#include "image/color_vector.hpp"
#include "overlay/sketch.hpp"
#include "raster/light.hpp"
#include "scenes/town.hpp"

struct Daylight {
    Light light;
    vec3 zenith;
    vec3 horizon;
    float lamps;  // from 0, off, to 1
};

constexpr float dusk = 0.76f;

inline Daylight daylight_at(float time) {
    const vec2 arc = direction_of(4 + time * 216);  // the sun sets soon after 0.8
    const float height = glm::smoothstep(0.1f, 0.75f, arc.y);
    const float day = glm::smoothstep(-0.25f, 0.3f, arc.y);
    const auto blend = [&](vec3 night, vec3 low, vec3 high) {
        return mix(mix(night, low, day), high, height);
    };
    return {{normalize(vec3(arc.x, 0.85f * arc.y, 0.3f)),
             mix(vec3(1.15f, 0.5f, 0.24f), vec3(0.8f, 0.72f, 0.55f), height) *
                 glm::smoothstep(0.0f, 0.12f, arc.y),
             blend({0.12f, 0.14f, 0.3f}, {0.24f, 0.26f, 0.5f}, {0.48f, 0.52f, 0.66f})},
            blend({0.02f, 0.03f, 0.12f}, {0.17f, 0.17f, 0.44f}, {0.3f, 0.55f, 0.9f}),
            blend({0.1f, 0.1f, 0.28f}, {1.1f, 0.58f, 0.4f}, {0.8f, 0.9f, 1}),
            glm::smoothstep(0.68f, 0.75f, time)};
}

inline void draw_sky(Image& image, const Daylight& day) {
    Image strip(1, std::max(image.height / 3, 1));
    draw_backdrop(strip, to_color(day.zenith), to_color(day.horizon));
    for (int y = 0; y < image.height; ++y) {
        std::fill_n(&image.at(0, y), image.width, strip.at(0, std::min(y, strip.height - 1)));
    }
}

// Glass glows by being so bright that the dim ambient light shows it in full.
inline Model with_windows_lit(const Town& town, const Daylight& day) {
    Model stock = town.scene.parts;
    for (std::size_t i = 0; i < stock.size(); ++i) {
        if (town.material_names[i] == "glass") {
            stock[i].color =
                mix(stock[i].color, vec3(1.3f, 0.95f, 0.42f) / day.light.ambient, day.lamps);
        }
    }
    return stock;
}
