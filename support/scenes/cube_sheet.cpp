#include "scenes/cube_sheet.hpp"

#include <bit>
#include <set>

#include "image/rectangle.hpp"
#include "march/cube.hpp"
#include "overlay/sketch.hpp"

namespace {

// Quarter turns about z and about x, repeated, give all 24 rotations.
int turned(int number, bool about_z) {
    int result = 0;
    for (int corner = 0; corner < 8; ++corner) {
        const ivec3 p = cube_corner(corner);
        const ivec3 q = about_z ? ivec3(1 - p.y, p.x, p.z) : ivec3(p.x, 1 - p.z, p.y);
        result |= (number >> corner & 1) << (q.x + 2 * q.y + 4 * q.z);
    }
    return result;
}

void mark_rotations(int number, std::set<int>& seen) {
    if (!seen.insert(number).second) return;
    mark_rotations(turned(number, true), seen);
    mark_rotations(turned(number, false), seen);
}

// The corner farthest from the eye and its edges go behind the surface, the rest in front.
void draw_cage(Canvas& canvas, int number, bool behind) {
    const ivec3 far_side(lessThan(canvas.view.eye, vec3(0.5f)));
    const int farthest = far_side.x + 2 * far_side.y + 4 * far_side.z;
    const auto clip = [&](int corner) { return canvas.to_clip * vec4(cube_corner(corner), 1); };
    const auto pixel = [&](int corner) { return to_pixel(clip(corner), canvas.size); };
    const float pen = canvas.size.x / 200.0f;
    for (int corner = 0; corner < 8; ++corner) {
        for (const int other : {corner | 1, corner | 2, corner | 4}) {
            if (other == corner || !is_ahead(clip(corner)) || !is_ahead(clip(other))) continue;
            if (behind != (corner == farthest || other == farthest)) continue;
            draw_stroke(canvas.image, pixel(corner), pixel(other), pen,
                        behind ? rgb(74, 84, 112) : ink::mist);
        }
    }
    for (int corner = 0; corner < 8; ++corner) {
        if ((number >> corner & 1) == 0 || !is_ahead(clip(corner))) continue;
        if (!behind) draw_dot(canvas.image, pixel(corner), 8.5f * pen, ink::night);
        if (!behind) {
            draw_dot(canvas.image, pixel(corner), 6.5f * pen,
                     corner == farthest ? ink::mist : ink::paper);
        }
    }
}

}  // namespace

std::vector<int> distinct_cases() {
    std::set<int> seen;
    std::vector<int> cases;
    for (int number = 0; number < 256; ++number) {
        if (!seen.contains(number)) cases.push_back(number);
        mark_rotations(number, seen);
    }
    std::ranges::stable_sort(cases, {}, [](unsigned number) { return std::popcount(number); });
    return cases;
}

void draw_cube_sheet(Image& frame, const Viewpoint& view,
                     const std::function<void(Canvas&, int)>& draw_surface) {
    std::ranges::fill(frame.pixels, ink::night);
    const int width = std::min(frame.width / 8, frame.height / 4);
    const ivec2 card(width, width * 5 / 4);
    const ivec2 margin = (ivec2(frame.width, frame.height) - card * ivec2(8, 3)) / 2;
    const std::vector<int> cases = distinct_cases();
    for (int i = 0; i < std::ssize(cases) && width > 0; ++i) {
        Image image(card.x, card.y, ink::night);
        Canvas canvas{image, view};
        draw_cage(canvas, cases[i], true);
        draw_surface(canvas, cases[i]);
        draw_cage(canvas, cases[i], false);
        draw_text(image, vec2(card) * vec2(0.5f, 0.92f), width / 12.0f, std::to_string(cases[i]),
                  ink::paper);
        paste(frame, image, margin + card * ivec2(i % 8, i / 8));
    }
}
