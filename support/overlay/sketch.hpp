// Smooth-edged strokes, dots and lettering, for the labels and diagrams in frames.
#pragma once

#include <string>

#include "geometry/vec.hpp"
#include "image/image.hpp"

// The course's palette.
namespace ink {
constexpr Color night = rgb(22, 25, 38);
constexpr Color slate = rgb(44, 51, 72);
constexpr Color mist = rgb(136, 150, 180);
constexpr Color paper = rgb(242, 236, 222);
constexpr Color gold = rgb(250, 196, 84);
constexpr Color coral = rgb(238, 104, 84);
constexpr Color teal = rgb(52, 168, 164);
constexpr Color violet = rgb(138, 110, 220);
}  // namespace ink

// Everything within `radius` pixels of the line from `from` to `to`.
void draw_stroke(Image& image, vec2 from, vec2 to, float radius, Color color, float opacity = 1);
void draw_dot(Image& image, vec2 centre, float radius, Color color);

// Capitals `height` pixels high, centred on `centre`.
void draw_text(Image& image, vec2 centre, float height, const std::string& text, Color color);

// The same in light letters on a dark plate, whose radius is given in heights of a letter.
struct Plate {
    float radius = 1.2f;
    float opacity = 0.8f;
};
void draw_on_plate(Image& image, vec2 centre, float height, const std::string& text,
                   Plate plate = {});

// A caption on a dark plate, at the foot of the image, which is as high as `lines` of its letters.
void draw_caption(Image& image, const std::string& text, float lines = 42);

// One line on a dark plate, at the top of the frame.
void draw_headline(Image& frame, const std::string& text);

// Small lines of text on a dark band along the foot of the image.
void draw_footer(Image& image, const std::vector<std::string>& lines);

// Fills the image with a gradient from top to bottom.
void draw_backdrop(Image& image, Color top, Color bottom);
