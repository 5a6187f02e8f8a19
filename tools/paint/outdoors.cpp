// The tiles of textures/outdoors.png and textures/plants.png, in order.
#include <algorithm>

#include "canvas.hpp"
#include "scenes/noise.hpp"

namespace {

// Ground is seen from far away, so it has little contrast. It repeats downward by mirroring.
Painting ground(vec3 one, vec3 other, unsigned seed) {
    return [=](vec2 point) -> Paint {
        point.y = std::abs(point.y - 32);
        return {mix(one, other, 0.5f + 0.6f * grain(point, 9, seed)),
                0.12f * grain(point, 3, seed + 1)};
    };
}

// Rows of rounded tiles, each overlapping the one below.
Painting shingles(vec3 color) {
    return [=](vec2 point) -> Paint {
        const int row = static_cast<int>(point.y / 8);
        const float across = glm::mod(point.x + row % 2 * 4, 8.0f) - 4;
        const float tone = random_at({static_cast<int>(point.x + row % 2 * 4) / 8 % 8, row, 0}, 3);
        return {color * (1 + 0.1f * tone),
                glm::mod(point.y, 8.0f) * 0.2f - 0.05f * across * across};
    };
}

Paint thatch(vec2 point) {
    const float straw = grain(point, {1.2f, 14}, 5);
    return {vec3(150, 140, 78) * (1 + 0.3f * straw), glm::mod(point.y + 3 * straw, 16.0f) * 0.12f};
}

Paint adobe(vec2 point) {
    return {vec3(232, 186, 132) * (1 + 0.08f * grain(point, 10, 6)), 0.3f * grain(point, 4, 7)};
}

const Paint air = {vec3(40, 70, 40), 0, 0};

Paint trunk(vec2 point, float lean, float width, float top) {
    const float across = (point.x - 32 - lean * (64 - point.y) * (64 - point.y) / 400) / width;
    if (std::abs(across) > 1 || point.y < top) return air;
    return {vec3(124, 88, 58) * (1 + 0.2f * grain(point, 2, 8)), 2 - 2 * across * across};
}

Paint oak(vec2 point) {
    const float clumps = grain(point, 6, 9);
    const float inside = 1 - length((point - vec2(32, 25)) / vec2(26, 21)) + 0.3f * clumps;
    if (inside < 0) return trunk(point, 0, 3, 30);
    return {mix(vec3(58, 128, 62), vec3(150, 196, 72), 0.9f - point.y / 50 + clumps),
            7 * std::sqrt(inside) + 4 * clumps};
}

Paint palm(vec2 point) {
    for (const vec2 frond : {vec2(-1, 0.2f),
                             {1, 0.3f},
                             {-0.8f, 1.1f},
                             {0.85f, 1.2f},
                             {0.3f, 2.6f},
                             {-1, -0.45f},
                             {1, -0.4f}}) {
        const float out = (point.x - 37) / frond.x;
        const float off =
            point.y - (18 - frond.y * out * 0.7f + out * out * (0.022f + 0.016f * frond.y));
        const float width = out * (24 - out) / 44 * (0.8f + 0.4f * grain(point, {1, 9}, 10));
        if (std::abs(off) < width) return {vec3(84, 160, 70) * (1 - off / 14), 2 - std::abs(off)};
    }
    return trunk(point, 1, 1.9f, 17);
}

Paint willow(vec2 point) {
    const float strands = grain(point, {1.3f, 30}, 11);
    const float inside = 1 - length(vec2(point.x - 32, std::min(point.y - 28, 0.0f)) / 24.0f);
    if (inside < 0 || point.y > 42 + 22 * strands - 12 * inside) {
        return trunk(point, -0.3f, 3.4f, 20);
    }
    return {vec3(104, 140, 84) * (1 + 0.5f * strands), 6 * std::sqrt(inside)};
}

Paint snowy_fir(vec2 point) {
    const float tier = glm::mod(point.y - 2, 13.0f);
    const float across = std::abs(point.x - 32) / (1 + point.y * 0.2f + tier * 0.75f);
    if (across > 1 || point.y > 54 || point.y < 2) return trunk(point, 0, 2, 50);
    const bool snow = tier + 5 * grain(point, 3, 12) < 7;
    return {snow ? vec3(236, 242, 255) : vec3(36, 98, 84), 4 - 4 * across * across};
}

}  // namespace

std::vector<Painting> outdoor_paintings() {
    return {ground({92, 146, 70}, {122, 164, 76}, 1),
            ground({226, 188, 120}, {240, 208, 146}, 2),
            ground({60, 92, 78}, {92, 108, 62}, 3),
            ground({218, 228, 246}, {244, 246, 255}, 4),
            shingles({196, 90, 62}),
            shingles({84, 104, 150}),
            thatch,
            adobe};
}

std::vector<Painting> plant_paintings() {
    return {oak, palm, willow, snowy_fir};
}
