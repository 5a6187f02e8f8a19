// The tiles of textures/sprites.png, in order. Each is modelled from rounded lumps, like clay.
#include <algorithm>
#include <cmath>

#include "canvas.hpp"

namespace {

const Paint nothing = {vec3(20, 16, 28), 0, 0};

// Lays an ellipse of colour over the paint, bulging by `depth` above the height `base`.
void lump(Paint& paint, vec2 point, vec2 centre, vec2 radii, vec3 color, float base, float depth) {
    const float inside = 1 - dot((point - centre) / radii, (point - centre) / radii);
    if (inside > 0) paint = {color, base + depth * std::sqrt(inside)};
}

void glow(Paint& paint, vec2 point, vec2 centre, vec2 radii, vec3 color) {
    if (length((point - centre) / radii) < 1) paint = {color, paint.height, 1, true};
}

// A soft shadow on the floor.
Paint shadow(vec2 point, float radius) {
    Paint paint = nothing;
    paint.alpha =
        0.6f * glm::smoothstep(0.0f, 0.5f, 1 - length((point - vec2(32, 61)) / vec2(radius, 3.5f)));
    return paint;
}

Paint barrel(vec2 point) {
    const float down = (point.y - 46) / 16;
    const float radius = 13 - 3 * down * down;
    const float across = (point.x - 32) / radius;
    if (std::abs(down) > 1 || std::abs(across) > 1) return shadow(point, 19);
    const float bulge = 8 * std::sqrt(1 - across * across);
    const bool hoop =
        std::abs(std::abs(down) - 0.36f) < 0.07f || std::abs(std::abs(down) - 0.85f) < 0.08f;
    if (hoop) return {{128, 136, 152}, bulge + 1};
    Paint paint =
        planks({32 + 11 * across * (1 + 0.4f * across * across), point.y}, {186, 122, 66}, 5);
    paint.height = 0.5f * paint.height + bulge;
    return paint;
}

Paint lamp(vec2 point) {
    const float from_flame = distance(point, {32, 17});
    const float halo = std::max(1 - from_flame / 17, 0.0f);
    Paint paint = {{255, 200, 96}, 0, 0.95f * halo * halo + 0.25f * halo, true};
    const vec2 folded(std::abs(point.x - 32), point.y);
    const vec3 metal(70, 62, 70);
    if (folded.x < 1 && point.y < 9) {
        paint = {metal * (static_cast<int>(point.y) % 3 ? 1.4f : 0.7f), 1};
    }
    const float half_width = 5.6f - (point.y - 12) * 0.15f;
    if (point.y > 12 && point.y < 22 && folded.x < half_width) {
        paint = {mix(vec3(255, 255, 226), vec3(255, 176, 60), std::min(from_flame / 5.5f, 1.0f)), 0,
                 1, true};
        if (folded.x > half_width - 1.1f) paint = {metal, 1};
    }
    if (point.y > 7 && point.y < 12 && folded.x < (point.y - 6) * 1.3f) {
        paint = {metal * 1.3f, 3 - folded.x / 2};
    }
    lump(paint, point, {32, 23}, {5, 1.6f}, metal * 1.3f, 0, 1.5f);
    return paint;
}

Paint monster(vec2 point) {
    Paint paint = shadow(point, 21);
    const vec2 folded(std::abs(point.x - 32), point.y);  // both sides at once
    const vec3 skin = vec3(112, 186, 72) * (1 + 0.14f * grain(point, 3, 90));
    const vec3 bone(244, 234, 204);
    lump(paint, folded, {7, 56}, {4, 6}, skin * 0.8f, 0, 3);
    lump(paint, folded, {8.5f, 60.5f}, {5.5f, 2.4f}, skin * 0.9f, 2, 2);
    lump(paint, folded, {10.5f, 25}, {2.8f, 4}, bone, 0, 2);
    lump(paint, folded, {12, 20.5f}, {1.5f, 4}, bone, 0, 1.5f);
    lump(paint, point, {48, 47}, {3.6f, 8}, skin * 0.85f, 0, 3);
    lump(paint, point, {16, 40}, {5, 3.2f}, skin * 0.85f, 0, 3);
    lump(paint, point, {11, 33}, {1.7f, 10}, {140, 92, 56}, 0, 2);  // the club
    lump(paint, point, {11, 23}, {4, 7}, {156, 104, 62}, 0, 3.5f);
    lump(paint, point, {11.5f, 38.5f}, {3.4f, 3.2f}, skin, 2, 2);
    lump(paint, folded, {0, 41}, {15, 16}, skin, 0, 10);
    lump(paint, folded, {0, 45}, {9.5f, 4.6f}, {84, 20, 40}, 6, -1);
    lump(paint, folded, {0, 48}, {4, 1.6f}, {214, 84, 96}, 6, 0.5f);
    lump(paint, folded, {6, 45.5f}, {1.4f, 3}, bone, 7, 1);
    lump(paint, folded, {2, 41.8f}, {1.4f, 1.7f}, bone, 7, 1);
    glow(paint, point, {32, 33.5f}, {6, 5}, {40, 70, 36});
    glow(paint, point, {32, 34}, {5, 4}, {255, 240, 176});
    glow(paint, point, {33, 34}, {2.6f, 3}, {226, 84, 40});
    glow(paint, point, {33, 34}, {1.1f, 2.4f}, {30, 16, 30});
    return paint;
}

Paint ghost(vec2 point) {
    Paint paint = nothing;
    const vec3 pale(196, 232, 255);
    const vec2 swaying(point.x + std::max(point.y - 34, 0.0f) * 0.18f, point.y);
    const vec2 folded(std::abs(swaying.x - 32), point.y);
    lump(paint, folded, {14, 33}, {6, 3}, pale, 0, 2);
    const float hem = 52 + std::abs(glm::mod(swaying.x, 7.0f) - 3.5f) * 1.6f;
    if (point.y < hem) {
        lump(paint, {folded.x, std::min(point.y, 25.0f)}, {0, 25}, {12, 13}, pale, 0, 7);
    }
    paint.height += paint.alpha * grain(swaying, {3, 40}, 91) * std::max(point.y - 28, 0.0f) / 9;
    paint.alpha *= std::min(0.9f, (66 - point.y) / 32);
    glow(paint, folded, {4.6f, 24}, {2.7f, 3.6f}, {30, 30, 74});
    glow(paint, folded, {4.5f, 24.5f}, {1, 1.2f}, {130, 255, 240});
    glow(paint, folded, {0, 32}, {2.2f, 3}, {30, 30, 74});
    return paint;
}

}  // namespace

std::vector<Painting> sprite_paintings() {
    return {barrel, lamp, monster, ghost};
}
