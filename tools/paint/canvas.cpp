#include "canvas.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "scenes/noise.hpp"

Image light_tile(const Painting& painting) {
    const vec3 light = normalize(vec3(-0.5f, -0.7f, 0.9f));
    const auto paint_at = [&](int x, int y) {
        return painting(vec2((x + tile_side) % tile_side, (y + tile_side) % tile_side) + 0.5f);
    };
    Image tile(tile_side, tile_side);
    for (int y = 0; y < tile_side; ++y) {
        for (int x = 0; x < tile_side; ++x) {
            const Paint paint = paint_at(x, y);
            const vec3 normal =
                normalize(vec3(paint_at(x - 1, y).height - paint_at(x + 1, y).height,
                               paint_at(x, y - 1).height - paint_at(x, y + 1).height, 2));
            const float shadow =
                std::clamp(paint_at(x - 1, y - 2).height - paint.height - 1, 0.0f, 2.0f);
            const float lit = std::max(dot(normal, light), 0.0f) * (1 - 0.25f * shadow);
            // Warm light and cool shade.
            const vec3 shade = vec3(0.36f, 0.37f, 0.48f) + vec3(0.92f, 0.86f, 0.70f) * lit;
            const ivec3 color(clamp(paint.glows ? paint.color : paint.color * shade, 0.0f, 255.0f));
            const auto alpha = static_cast<Color>(std::clamp(paint.alpha, 0.0f, 1.0f) * 255);
            tile.at(x, y) = alpha << 24 | (rgb(color.r, color.g, color.b) & 0xFFFFFF);
        }
    }
    return tile;
}

float grain(vec2 point, vec2 size, unsigned seed) {
    // The tile is wrapped round a cylinder that stands in 3D noise.
    const double radius = tile_side / (2 * std::numbers::pi);
    const vec2 round(radius * std::cos(point.x / radius), radius * std::sin(point.x / radius));
    return fractal_noise(vec3(round / size.x, point.y / size.y), seed, 3);
}

float grain(vec2 point, float size, unsigned seed) {
    return grain(point, vec2(size), seed);
}

float inside_box(vec2 point, vec2 from, vec2 to) {
    const vec2 margin = min(point - from, to - point);
    return std::min(margin.x, margin.y);
}
