// A small height field, and its samples drawn as coloured tiles.
#pragma once

#include "image/blend.hpp"
#include "overlay/square_sheet.hpp"
#include "scenes/noise.hpp"

// Round hills in a sea. Heights run from 0 to about 1.
inline Field hills(unsigned seed) {
    Field field{17, 16, {}};
    for (int i = 0; i < field.width * field.height; ++i) {
        const vec2 point(i % field.width, static_cast<int>(i / field.width));
        float height = 0.1f * noise(vec3(point * 0.4f, 0), seed);
        for (const vec3 hill :
             {vec3(5, 4.6f, 4.2f), {11.4f, 10.2f, 4.4f}, {12.8f, 3, 2.2f}, {3.4f, 11.8f, 2.5f}}) {
            const vec2 wander(random_at(hill, seed), random_at(hill, seed + 1));
            const float away = distance(point, vec2(hill) + 0.6f * wander) / hill.z;
            height += (0.55f + hill.z / 9) / ((1 + away * away) * (1 + away * away));
        }
        field.values.push_back(height);
    }
    return field;
}

inline Color height_color(float height) {
    return height < 0.5f ? blend(rgb(60, 110, 230), rgb(90, 226, 190), height * 2.5f - 0.25f)
                         : blend(ink::gold, rgb(255, 96, 110), height * 2.5f - 1.25f);
}

// Returns the place of the square whose upper left corner is sample (0, 0).
inline Place draw_samples(Image& image, const Field& field) {
    Place place = fit_squares(image, {field.width, field.height});
    place.corner += place.side / 2;
    for (int y = 0; y < field.height; ++y) {
        for (int x = 0; x < field.width; ++x) {
            const Color color = height_color(field.at({x, y}));
            const float strength = 0.08f + 0.3f * field.at({x, y});
            fill_rectangle(image, place(vec2(x, y) - 0.5f), place(vec2(x, y) + 0.5f),
                           blend(ink::night, color, strength));
            draw_dot(image, place({x, y}), place.side / 18, blend(ink::night, color, 0.7f));
        }
    }
    return place;
}
