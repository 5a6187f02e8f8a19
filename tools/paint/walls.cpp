// The tiles of textures/walls.png, in order.
#include <algorithm>
#include <array>

#include "canvas.hpp"
#include "overlay/sketch.hpp"
#include "scenes/noise.hpp"

namespace {

const vec3 gold(244, 192, 78);
const vec3 oak(136, 88, 52);

Paint timber_frame(vec2 point) {
    const float brace = std::abs(std::abs(point.x - 32) - (62 - point.y) * 0.9f) - 3.2f;
    const float from_beams = std::min({inside_box(point, {4, 6}, {60, 58}),
                                       std::abs(point.y - 28) - 2.5f, point.y > 28 ? brace : 9});
    if (from_beams < 0) return {oak * (0.75f + 0.2f * grain(point, 2.5f, 1)), 2};
    return {vec3(228, 214, 180) * (0.95f + 0.1f * grain(point, 8, 2)), 0.3f * grain(point, 3, 3)};
}

Paint banner(vec2 point) {
    const float across = std::abs(point.x - 32);
    if (inside_box(point, {11, 6}, {53, 9}) > 0) return {gold * 0.8f, 5};
    const float margin =
        std::min({16 - across, point.y - 8, (47 + across * 0.6f - point.y) * 0.8f});
    if (margin < 0) return sandstone(point);
    // A sun, rising over a line of hills.
    const vec2 from_sun = point - vec2(32, 27);
    const vec2 slant = abs(from_sun);
    const bool on_ray = std::min({slant.x, slant.y, std::abs(slant.x - slant.y)}) < 0.9f;
    const bool emblem = length(from_sun) < 5.5f || (on_ray && std::abs(length(from_sun) - 9) < 2);
    const bool trim = std::abs(margin - 2.5f) < 0.7f;
    return {emblem || trim ? gold : vec3(176, 36, 54), 3.5f + 1.6f * grain(point, {5, 60}, 4)};
}

Paint bookcase(vec2 point) {
    const float down = glm::mod(point.y - 4, 19.0f);
    if (inside_box(point, {4, 4}, {60, 59}) < 0 || down > 16) {
        return {oak * (1 + 0.2f * grain(point, {9, 2}, 5)), 4};
    }
    const ivec3 book(point.x / 4, (point.y - 4) / 19, 0);
    const float top = 4 + 3 * random_at(book, 6);
    if (down < top || random_at(book, 7) > 0.8f) return {oak * 0.3f, 0};
    const std::array<vec3, 5> covers = {
        {{186, 56, 56}, {54, 134, 124}, {220, 170, 84}, {76, 96, 170}, {214, 198, 168}}};
    const vec3 cover = covers[static_cast<int>(2.5f + 2.49f * random_at(book, 8))];
    const bool band = std::abs(down - top - 2.5f) < 0.5f || std::abs(down - 13.5f) < 0.5f;
    return {band ? gold : cover, 3 - 0.6f * std::abs(glm::mod(point.x, 4.0f) - 2)};
}

Paint stained_window(vec2 point) {
    // A pointed arch: the overlap of two circles, on top of a rectangle.
    const vec2 folded(std::abs(point.x - 32) + 8, std::min(point.y - 27, 0.0f));
    const float margin = std::min(21 - length(folded), 52 - point.y);
    if (margin < -4) return sandstone(point);
    if (margin < 0) return {vec3(222, 204, 170) * (1 + 0.1f * grain(point, 3, 9)), 3.5f};

    const float from_rose = distance(point, {32, 22});
    const vec2 lattice = vec2(point.x + point.y - 0.5f, point.x - point.y + 64.5f) / 8.0f;
    const bool lead =
        from_rose < 7 ? from_rose > 5.8f : std::min(fract(lattice).x, fract(lattice).y) < 0.13f;
    if (lead || margin < 1) return {{36, 34, 52}, 0};
    const vec3 glass = mix(vec3(70, 150, 240), vec3(130, 236, 214),
                           0.5f + 0.5f * random_at(ivec3(lattice, 0), 11));
    const vec3 color =
        from_rose < 7 ? mix(vec3(255, 244, 180), vec3(255, 150, 60), from_rose / 6) : glass;
    return {color * (1.12f - point.y / 200), 0, 1, true};
}

Painting sign() {
    Image letters(tile_side, tile_side);
    draw_text(letters, {32, 25.5f}, 8, "CAST", rgb(255, 255, 255));
    draw_text(letters, {32, 38.5f}, 8, "MARCH", rgb(255, 255, 255));
    return [letters](vec2 point) -> Paint {
        const float margin = inside_box(point, {7, 15}, {57, 49});
        if (margin < 0) return red_brick(point);
        if (margin < 2) return {gold * 0.8f, 4};
        const float ink =
            red(letters.at(static_cast<int>(point.x), static_cast<int>(point.y))) / 255.0f;
        return {mix(vec3(26, 62, 70), gold * 1.15f, ink), 3};
    };
}

Paint ceiling(vec2 point) {
    const float beam = 6 - std::abs(point.x - 32);
    if (beam > 0) {
        return {oak * (0.62f + 0.15f * grain(point, {1.6f, 20}, 12)), 2 + std::min(beam, 1.5f)};
    }
    Paint paint = planks({point.y, point.x}, oak * 0.72f, 16);
    paint.color *= 0.6f + 0.4f * glm::smoothstep(0.0f, 9.0f, -beam);
    return paint;
}

Paint door(vec2 point) {
    const float ring = std::abs(distance(point, {12, 33}) - 4);
    if (ring < 1.2f) return {gold, 4 - ring};
    const float strap = 3.5f - std::abs(std::abs(point.y - 32) - 18);
    const vec2 from_rivet(glm::mod(point.x, 8.0f) - 4.5f, 3.5f - strap);
    if (strap > 0 && length(from_rivet) < 1.3f) return {{190, 194, 204}, 3.5f};
    if (strap > 0 || inside_box(point, {2, 2}, {62, 62}) < 0) return iron(point, 2.2f);
    return planks(point, {52, 150, 146}, 8);
}

Paint crate(vec2 point) {
    const float margin =
        std::min(inside_box(point, {7, 7}, {57, 57}), std::abs(point.x - point.y) - 5);
    if (margin < 0) return {vec3(200, 150, 90) * (1 + 0.15f * grain(point, 3, 13)), 3};
    return planks(point, {170, 118, 68}, 8);
}

}  // namespace

std::vector<Painting> wall_paintings() {
    return {sandstone,      red_brick, mossy_stone, timber_frame, blue_stone, banner, bookcase,
            stained_window, cave_rock, sign(),      flagstones,   ceiling,    door,   crate};
}
