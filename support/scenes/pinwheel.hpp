// Flat triangles that share their edges, and a magnifying glass to look at the seams.
#pragma once

#include <array>
#include <vector>

#include "geometry/angle.hpp"
#include "image/color_vector.hpp"
#include "overlay/halves.hpp"

struct FlatTriangle {
    std::array<vec2, 3> corners;  // in pixels
    std::array<vec3, 3> colors;
};

// Seven triangles round a hub, scaled to the image.
inline std::vector<FlatTriangle> pinwheel(const Image& image) {
    const std::array<Color, 7> colors = {ink::coral,       ink::gold,         rgb(150, 214, 96),
                                         ink::teal,        rgb(70, 130, 240), ink::violet,
                                         rgb(236, 92, 170)};
    const std::array<vec2, 7> rim = {
        {{-2, -11}, {8, -9}, {11, 0}, {7, 7}, {-1, 9}, {-11, 4}, {-9, -6}}};
    const float unit = std::min(image.width, image.height) / 25.0f;
    const vec2 middle = vec2(image.width, image.height) / 2.0f;
    std::vector<FlatTriangle> triangles;
    for (int i = 0; i < 7; ++i) {
        const int next = (i + 1) % 7;
        triangles.push_back(
            {{middle + vec2(-1, 0) * unit, middle + rim[i] * unit, middle + rim[next] * unit},
             {to_vector(ink::paper), to_vector(colors[i]), to_vector(colors[next])}});
    }
    return triangles;
}

// Shows `small` with huge pixels, each with a dot at its centre, under the pinwheel's true edges.
inline void magnify(Image& image, const Image& small) {
    const float zoom =
        std::min(1.0f * image.width / small.width, 1.0f * image.height / small.height);
    const vec2 offset =
        (vec2(image.width, image.height) - vec2(small.width, small.height) * zoom) / 2.0f;
    for (int y = 0; y < small.height; ++y) {
        for (int x = 0; x < small.width; ++x) {
            const vec2 corner = offset + vec2(x, y) * zoom;
            fill_rectangle(image, corner + zoom / 20, corner + zoom, small.at(x, y));
            draw_dot(image, corner + zoom / 2, zoom / 11, ink::night);
        }
    }
    for (const FlatTriangle& triangle : pinwheel(small)) {
        for (const int i : {0, 1}) {
            draw_stroke(image, offset + triangle.corners[i] * zoom,
                        offset + triangle.corners[i + 1] * zoom, zoom / 28, ink::paper);
        }
    }
}
