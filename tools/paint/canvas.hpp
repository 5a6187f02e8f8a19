// A tile being painted: each texel has a colour and a height, and light turns height into relief.
#pragma once

#include <functional>

#include "geometry/vec.hpp"
#include "image/image.hpp"

constexpr int tile_side = 64;

struct Paint {
    vec3 color;        // 0 to 255
    float height = 0;  // in texels
    float alpha = 1;
    bool glows = false;  // shown as it is, without relief
};

// The paint at a point of the tile, given in texels from its upper left corner.
using Painting = std::function<Paint(vec2)>;

// Lights the painting from the upper left.
Image light_tile(const Painting& painting);

// Noise with features about `size` texels wide that repeats from the right edge to the left.
float grain(vec2 point, vec2 size, unsigned seed);
float grain(vec2 point, float size, unsigned seed);

// How far inside a rectangle the point is; negative outside.
float inside_box(vec2 point, vec2 from, vec2 to);

std::vector<Painting> wall_paintings();
std::vector<Painting> sprite_paintings();
std::vector<Painting> outdoor_paintings();
std::vector<Painting> plant_paintings();

// Plain materials, which the decorated walls start from.
Paint sandstone(vec2 point);
Paint red_brick(vec2 point);
Paint mossy_stone(vec2 point);
Paint blue_stone(vec2 point);
Paint cave_rock(vec2 point);
Paint flagstones(vec2 point);
Paint planks(vec2 point, vec3 color, float width);
Paint iron(vec2 point, float height);
