#include "overlay/scan_backdrop.hpp"

#include "image/blend.hpp"
#include "image/rectangle.hpp"
#include "overlay/sketch.hpp"

void draw_scan_backdrop(Image& frame, const ScanFile& scan, float level) {
    draw_backdrop(frame, rgb(20, 34, 56), rgb(38, 84, 104));
    const int side = std::min(frame.width / 7, frame.height * 2 / 7);
    const vec3 spacing(length(scan.to_space[0]), length(scan.to_space[1]),
                       length(scan.to_space[2]));
    const vec3 extent = vec3(scan.volume.size) * spacing;
    const float zoom = std::max({extent.x, extent.y, extent.z}) / side;
    for (int axis = 0; axis < 3; ++axis) {
        Image slice(side, side, ink::night);
        for (int i = 0; i < side * side; ++i) {
            vec3 offset(0);
            offset[axis == 0 ? 1 : 0] = i % side + 0.5f - side / 2.0f;
            offset[axis == 2 ? 1 : 2] = side / 2.0f - 0.5f - static_cast<int>(i / side);
            const float value = scan.volume.at(
                floor(clamp(vec3(scan.volume.size) / 2.0f + offset * zoom / spacing, -1.0f, 1e5f)));
            const float away = std::abs(value - level) / (std::abs(level) + 1e-9f);
            if (value >= level) slice.pixels[i] = blend(ink::gold, ink::paper, away / 2);
            if (value < level) slice.pixels[i] = blend(ink::mist, ink::slate, away);
        }
        paste(frame, slice, {side / 8, (frame.height - side) / 2 + (axis - 1) * (side + side / 8)});
    }
}
