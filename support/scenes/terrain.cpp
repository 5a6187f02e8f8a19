#include "scenes/terrain.hpp"

#include <algorithm>

#include "geometry/normal.hpp"
#include "image/color_vector.hpp"
#include "scenes/noise.hpp"

float terrain_density(vec3 point, unsigned seed) {
    // A hillside that rises toward the back left, and a ring that stands half buried in it.
    const float hillside = 21 - 0.26f * point.z - 0.3f * point.x - point.y;
    const float off_ring = distance(vec2(point), {29, 11}) - 11;
    const float arch = 3.6f - length(vec2(off_ring, point.z - 14));
    // Noise in all three dimensions bends both, and makes overhangs.
    const float bumps = fractal_noise(point / 8.0f, seed + 4, 2);
    const float rock = std::max(hillside + 8 * bumps, arch + 3.5f * bumps);
    // Caves, where another noise is high. The bottom layers stay solid.
    const float cave = 9 * (0.42f - noise(point / vec3(8, 6, 8), seed + 104));
    return std::max(std::min(rock, cave), 1.4f + bumps - point.y);
}

Volume terrain(unsigned seed) {
    return sample_volume(terrain_size, [=](vec3 point) { return terrain_density(point, seed); });
}

vec3 terrain_color(const Volume& volume, vec3 point, vec3 normal) {
    const auto is_rock = [&](vec3 place) { return volume.at(floor(place + 0.5f)) >= 0; };
    float openness = 1;
    for (const vec3 way :
         {vec3(0, 1, 0), {0.7f, 0.7f, 0}, {-0.7f, 0.7f, 0}, {0, 0.7f, 0.7f}, {0, 0.7f, -0.7f}}) {
        for (const float reach : {1.5f, 3.0f, 6.0f}) {
            if (is_rock(point + normal * (1 + reach * 0.5f) + way * reach)) openness -= 0.055f;
        }
    }
    const float layer = 0.5f + 0.5f * noise({point.x / 30, point.y / 1.6f, point.z / 30}, 3);
    const vec3 rock = mix(vec3(0.70f, 0.40f, 0.30f), vec3(0.95f, 0.74f, 0.50f), layer);
    const vec3 grass =
        mix(vec3(0.22f, 0.58f, 0.32f), vec3(0.66f, 0.82f, 0.30f), std::min(point.y / 24, 1.0f));
    const float grassy =
        glm::smoothstep(0.55f, 0.75f, normal.y) * glm::smoothstep(0.6f, 0.8f, openness);
    return mix(rock, grass, grassy) * openness;
}

std::vector<Color> terrain_colors(const Volume& volume, const Mesh& mesh) {
    std::vector<Color> colors;
    for (const Triangle& triangle : mesh.triangles) {
        // The middle of its box is the same for both halves of a block's face.
        const auto [a, b, c] = std::array{mesh.positions[triangle[0]], mesh.positions[triangle[1]],
                                          mesh.positions[triangle[2]]};
        const vec3 middle = (min(a, min(b, c)) + max(a, max(b, c))) / 2.0f;
        colors.push_back(to_color(terrain_color(volume, middle, face_normal(mesh, triangle))));
    }
    return colors;
}

std::vector<vec3> terrain_outline(const Volume& volume) {
    std::vector<vec3> points;
    for_each_point(ivec3(0), volume.size, [&](ivec3 point) {
        if (volume.at(point) >= 0) points.emplace_back(point);
    });
    return points;
}
