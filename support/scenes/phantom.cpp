#include "scenes/phantom.hpp"

#include <cmath>
#include <numbers>

#include "scenes/noise.hpp"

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

}  // namespace

ScanFile phantom() {
    glm::mat4 to_space(glm::mat3({0.8f, 0, 0}, {0, 1.1f, 0}, {0, 0, 0.8f}));
    to_space[3] = {-47, 0, -63, 1};
    const Volume volume = sample_volume({156, 26, 140}, [&](vec3 point) {
        const double away = from_shell(vec3(to_space * vec4(point, 1)));
        return std::round(std::max(1200 - 640 * static_cast<float>(away), 0.0f) +
                          25 * random_at(point, 1));
    });
    return {volume, to_space, glm::mat4(glm::mat3({1, 0, 0}, {0, 0, -1}, {0, 1, 0}))};
}
