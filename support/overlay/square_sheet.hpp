// Where the squares of the marching-squares stage go, and the labels around them.
#pragma once

#include <algorithm>

#include "io/map_file.hpp"
#include "march/square_cases.hpp"
#include "overlay/halves.hpp"

// A square's place in an image, in pixels.
struct Place {
    vec2 corner;
    float side;

    vec2 operator()(vec2 point) const { return corner + point * side; }
};

// Centres a grid of squares above the caption, and returns the place of the first.
inline Place fit_squares(const Image& image, vec2 count) {
    const vec2 room(image.width, image.height * 0.93f);
    const float side = 0.95f * std::min(room.x / count.x, room.y / count.y);
    return {(room - count * side) / 2.0f, side};
}

// Draws the blank card of one of the 16 cases, and returns the place of its square.
inline Place draw_card(Image& image, int number) {
    const Place first = fit_squares(image, {4.2f, 4});
    const Place place{first(vec2(number % 4, number >> 2) * vec2(1.05f, 1) + vec2(0.2f, 0.08f)),
                      first.side * 0.66f};
    fill_rectangle(image, place({0, 0}), place({1, 1}), ink::slate);
    draw_text(image, place({0.5f, 1.2f}), place.side / 6, std::to_string(number), ink::paper);
    return place;
}

inline void draw_corner_dots(Image& image, const Place& place, int number) {
    for (int corner = 0; corner < 4; ++corner) {
        const vec2 centre = place(square_corners[corner]);
        draw_dot(image, centre, place.side / 12, ink::paper);
        if ((number >> corner & 1) == 0) draw_dot(image, centre, place.side / 17, ink::night);
    }
}

// One sample per cell: 1 for a wall, 0 for floor.
inline Field wall_field(const MapFile& map) {
    Field field{map.width, map.height, {}};
    for (const int cell : map.cells) field.values.push_back(cell == MapFile::floor ? 0 : 1);
    return field;
}
