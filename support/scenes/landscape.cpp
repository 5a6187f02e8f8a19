#include "scenes/landscape.hpp"

#include <algorithm>

#include "scenes/noise.hpp"

float landscape_density(vec3 point, unsigned seed) {
    const vec3 flat(point.x, 0, point.z);
    const vec3 tile =
        glm::mod(point + vec3(16, 0, 0), 96.0f) - vec3(16, 0, 0);  // the landmarks repeat
    const float from_hill = distance(vec2(tile.x, tile.z), {-1, 40}) / 17;
    const float ground = 4 + 2.6f * noise(flat / 17.0f, seed) +
                         15 * (1 - glm::smoothstep(0.0f, 1.0f, from_hill)) - point.y;
    const float clearing = 9 * std::max(2.3f - from_hill, 0.0f);
    const float pillars = std::min(9 * (noise(flat / 7.5f, seed + 50) - 0.7f) - clearing,
                                   12 + 4 * noise(flat / 11.0f, seed + 9) - point.y);
    const float arch =
        2.4f - length(vec2(distance(vec2(tile.x, point.y), {38, 4}) - 11, tile.z - 15));
    const float bumps = 0.8f * noise(point / 3.2f, seed + 70);
    return std::max({ground + bumps / 4, pillars + bumps, arch + bumps, 0.5f - point.y});
}

Part painted_land(const Mesh& mesh) {
    Part part;
    for (const Triangle& triangle : mesh.triangles) {
        const auto [a, b, c] = triangle;
        const vec3 middle = (mesh.positions[a] + mesh.positions[b] + mesh.positions[c]) / 3.0f;
        const vec3 rock = mix(vec3(0.66f, 0.42f, 0.33f), vec3(0.86f, 0.7f, 0.52f),
                              0.5f + 0.5f * noise({0, middle.y / 1.5f, 0}, 3));
        const vec3 grass = mix(vec3(0.34f, 0.62f, 0.36f), vec3(0.7f, 0.76f, 0.36f),
                               0.5f + 0.5f * noise(middle / 9.0f, 4));
        part.mesh.triangles.push_back({part.mesh.add_vertex(mesh.positions[a]),
                                       part.mesh.add_vertex(mesh.positions[b]),
                                       part.mesh.add_vertex(mesh.positions[c])});
        part.colors.insert(
            part.colors.end(), 3,
            mix(rock, grass, glm::smoothstep(0.66f, 0.85f, face_normal(mesh, triangle).y)));
    }
    return part;
}
