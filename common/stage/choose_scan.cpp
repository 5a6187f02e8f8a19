#include "stage/choose_scan.hpp"

#include <cmath>
#include <numbers>

#include "image/blend.hpp"
#include "image/rectangle.hpp"
#include "scenes/noise.hpp"
#include "scenes/sketch.hpp"
#include "stage/progress.hpp"

namespace {

// How far a point is from the shell's walls, in millimetres. The shell is a tube wound into a
// spiral in the x-z plane, 2.6 times wider at each turn, with curved walls across it.
double from_shell(glm::dvec3 p) {
    const double radius = std::max(std::sqrt(p.x * p.x + p.z * p.z), 0.1);
    const double angle = std::atan2(p.z, p.x) / (2 * std::numbers::pi);
    const double whorls = std::log(radius / 26) / std::log(2.6) - angle;
    const double turns = std::floor(whorls) + angle;  // along the tube, which ends at 0.1
    const double inner = 26 * std::pow(2.6, turns);
    const double half_width = 0.8 * inner;
    const glm::dvec2 across = glm::dvec2(radius - inner - half_width, p.y) / half_width;
    const double ribs = 0.012 * std::sin(turns * 260) * across.y * across.y;
    const double to_tube = (length(across) - 1 + ribs) * half_width;
    if (turns > 0.1) {
        return std::min(std::sqrt((radius - inner) * (radius - inner) + p.y * p.y), 9.0) +
               std::max(0.0, turns - 1.1) * 999;
    }
    const double chambers = turns * 14 - 0.7 * dot(across, across);
    const double to_wall = std::abs(glm::fract(chambers) - 0.5) * radius * 0.42;
    return to_tube < 0 && turns < -0.12 ? std::min(-to_tube, to_wall) : std::abs(to_tube);
}

Scan phantom() {
    glm::mat4 to_space(glm::mat3({0.8f, 0, 0}, {0, 1.1f, 0}, {0, 0, 0.8f}));
    to_space[3] = {-47, 0, -63, 1};
    const Volume volume = sample_volume({156, 26, 140}, [&](vec3 point) {
        const double away = from_shell(vec3(to_space * vec4(point, 1)));
        return std::round(std::max(1200 - 640 * static_cast<float>(away), 0.0f) +
                          25 * random_at(point, 1));
    });
    return {volume, to_space, glm::mat4(glm::mat3({1, 0, 0}, {0, 0, -1}, {0, 1, 0})), 1e-3f};
}

}  // namespace

Scan choose_scan(const Stage& stage) {
    const Progress progress("reading the scan");
    return stage.options.volume.empty() ? phantom() : load_scan(stage.options.volume);
}

void draw_scan_backdrop(Image& frame, const Scan& scan, float level) {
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
