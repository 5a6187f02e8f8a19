#include "overlay/readouts.hpp"

#include <algorithm>
#include <cmath>

#include "image/rectangle.hpp"
#include "io/text.hpp"
#include "overlay/sketch.hpp"

namespace {

// Clears the right half, and returns its middle.
vec2 clear_right_half(Image& frame) {
    fill_rectangle(frame, {frame.width / 2, 0}, {frame.width, frame.height}, ink::night);
    return {frame.width * 0.75f, frame.height * 0.5f};
}

}  // namespace

void show_numbers(Image& frame, const MapFile& map) {
    const vec2 middle = clear_right_half(frame);
    const ivec2 shown = min(ivec2(map.width, map.height), 24);
    const float pitch =
        0.94f * std::min(frame.width / 2.0f / shown.x, 1.0f * frame.height / shown.y);
    for (int y = 0; y < shown.y; ++y) {
        for (int x = 0; x < shown.x; ++x) {
            const vec2 centre = middle + (vec2(x, y) + 0.5f - vec2(shown) / 2.0f) * pitch;
            const std::string number = std::to_string(map.cells[x + y * map.width]);
            if (map.is_floor(x, y)) {
                draw_dot(frame, centre, pitch / 18, ink::slate);
            } else {
                draw_text(frame, centre, pitch / (1.2f + number.size()), number, ink::gold);
            }
        }
    }
}

void show_values(Image& frame, const std::vector<std::pair<std::string, float>>& values) {
    const vec2 middle = clear_right_half(frame);
    const float size = std::min(frame.width / 2, frame.height) / 32.0f;
    vec2 centre = middle - vec2(0, (values.size() - 1) * 3.2f * size);
    for (const auto& [name, value] : values) {
        draw_text(frame, centre - vec2(0, 1.5f * size), 0.8f * size, name, ink::mist);
        draw_text(frame, centre + vec2(0, 0.7f * size), 2 * size,
                  number_text(std::round(value * 100.0) / 100), ink::gold);
        centre.y += 6.4f * size;
    }
}
