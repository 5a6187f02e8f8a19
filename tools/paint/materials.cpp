// Stone, brick, wood and iron.
#include <algorithm>

#include "canvas.hpp"
#include "scenes/noise.hpp"

namespace {

// Rows of blocks, each row shifted by half a block, each block its own mix of two colours.
Paint masonry(vec2 point, vec2 block, vec3 one, vec3 other, vec3 mortar, unsigned seed) {
    const int row = static_cast<int>(point.y / block.y);
    const vec2 shifted = glm::mod(point + vec2(row % 2 * block.x / 2, 0), vec2(tile_side));
    const ivec3 number(shifted.x / block.x, row, 0);
    const float chipped = 1.1f * std::max(grain(point, 4, seed), 0.0f);
    const float margin = inside_box(glm::mod(shifted, block), vec2(0.9f), block) - chipped;
    const float speckle = grain(point, 2, seed + 1);
    if (margin < 0) return {mortar * (1 + 0.2f * speckle), -0.3f};

    const vec3 color = mix(one, other, 0.5f + 0.5f * random_at(number, seed));
    const float blotch = grain(point, 9, seed + 2);
    return {color * (1 + 0.07f * speckle + 0.12f * blotch + 0.07f * random_at(number, seed + 3)),
            std::min(margin, 1.3f) + 0.3f * speckle + 0.7f * blotch};
}

// Darker toward the ceiling and the floor, where soot and damp collect.
Paint weathered(Paint paint, vec2 point) {
    const float streaks = 5 * grain(point, {3, 30}, 7);
    paint.color *=
        0.62f + 0.38f * glm::smoothstep(-4.0f, 14.0f, std::min(point.y, 64 - point.y) + streaks);
    return paint;
}

// Irregular stones: each texel belongs to the nearest of some scattered centres.
Paint rubble(vec2 point, int across, vec3 one, vec3 other, unsigned seed) {
    const vec2 place = point * (across / 64.0f);
    float nearest = 9;
    float second = 9;
    float tone = 0;
    for (int i = 0; i < 25; ++i) {
        const ivec2 cell = ivec2(floor(place)) + ivec2(i % 5 - 2, i / 5 - 2);
        const ivec3 number((cell + across) % across, 0);
        const vec2 jitter(random_at(number, seed), random_at(number, seed + 1));
        const float away = distance(place, vec2(cell) + 0.5f + 0.38f * jitter);
        if (away < nearest) tone = random_at(number, seed + 2);
        second = std::min(second, std::max(away, nearest));
        nearest = std::min(nearest, away);
    }
    const float margin = (second - nearest) * 32 / across;
    const float speckle = grain(point, 3, seed);
    const vec3 color = mix(one, other, 0.5f + 0.5f * tone) * (1 + 0.1f * speckle);
    return {color * (0.5f + 0.5f * glm::smoothstep(0.0f, 1.2f, margin)),
            2.2f * glm::smoothstep(0.0f, 3.5f, margin) + 0.45f * speckle};
}

}  // namespace

Paint sandstone(vec2 point) {
    return weathered(masonry(point, {32, 16}, {206, 176, 130}, {168, 146, 122}, {92, 76, 66}, 10),
                     point);
}

Paint red_brick(vec2 point) {
    return weathered(masonry(point, {16, 8}, {196, 88, 58}, {142, 60, 54}, {124, 108, 98}, 20),
                     point);
}

Paint blue_stone(vec2 point) {
    return weathered(masonry(point, {32, 8}, {70, 122, 176}, {58, 84, 142}, {34, 42, 70}, 30),
                     point);
}

Paint mossy_stone(vec2 point) {
    Paint paint = rubble(point, 5, {140, 152, 136}, {100, 120, 116}, 40);
    const float moss = grain(point, 12, 41) + point.y / 90 - 0.14f * paint.height;
    const vec3 green = vec3(88, 138, 56) * (1 + 0.3f * grain(point, 1.5f, 42));
    paint.color = mix(paint.color, green, glm::smoothstep(0.1f, 0.4f, moss));
    return weathered(paint, point);
}

Paint cave_rock(vec2 point) {
    return weathered(rubble(point, 4, {204, 140, 92}, {150, 102, 92}, 50), point);
}

Paint flagstones(vec2 point) {
    Paint paint = masonry(point, {32, 32}, {138, 132, 128}, {104, 110, 122}, {54, 52, 58}, 60);
    paint.height *= 0.6f;
    return paint;
}

Paint planks(vec2 point, vec3 color, float width) {
    const ivec3 number(point.x / width, 0, 0);
    const float margin = width / 2 - std::abs(glm::mod(point.x, width) - width / 2 - 0.4f);
    const float fibre = grain(point + vec2(0, number.x * 40), {1.6f, 18}, 70);
    const float tone = 1 + 0.12f * random_at(number, 71) + 0.2f * fibre;
    return {color * (margin < 0.5f ? 0.45f : tone), 0.7f * std::min(margin, 1.2f) + 0.25f * fibre};
}

Paint iron(vec2 point, float height) {
    const float rust = glm::smoothstep(0.15f, 0.6f, grain(point, 4, 80));
    return {mix(vec3(84, 90, 106), vec3(130, 80, 54), rust), height};
}
