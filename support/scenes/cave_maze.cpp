#include "scenes/cave_maze.hpp"

#include <algorithm>

#include "image/color_vector.hpp"
#include "scenes/noise.hpp"

namespace {

constexpr int layers = 12;

// The four cells around a point of the map, each with its share.
template <typename Visit>
void for_cells_around(vec2 point, Visit visit) {
    const vec2 within = fract(point - 0.5f);
    for (const ivec2 step : {ivec2(0, 0), {1, 0}, {0, 1}, {1, 1}}) {
        const vec2 share = mix(1.0f - within, within, vec2(step));
        visit(ivec2(floor(point - 0.5f)) + step, share.x * share.y);
    }
}

}  // namespace

CaveMaze::CaveMaze(const MapFile& from)
    : map(from), detail(std::min(5.0f, 400.0f / std::max(from.width, from.height))) {
    const ivec2 size = max(ivec2(vec2(map.width, map.height) * detail), 1);
    volume = sample_volume({size.x, layers, size.y}, [&](vec3 point) {
        float wall = -0.5f;
        for_cells_around((vec2(point.x, point.z) + 0.5f) / detail, [&](ivec2 cell, float share) {
            if (map.contains(cell.x, cell.y) && !map.is_floor(cell.x, cell.y)) wall += share;
        });
        const float bumps = noise(point / 3.5f, 1);
        const float top = 2 + 1.4f * std::max(detail, 1.0f) - point.y;
        return std::max(std::min(wall * 5 + 0.7f * bumps, top + bumps),
                        1.3f + 0.35f * bumps - point.y);
    });
}

std::vector<vec3> CaveMaze::colors(const Mesh& mesh, const std::vector<vec3>& normals) const {
    const std::array<vec3, 5> rocks = {{{1, 0.8f, 0.55f},
                                        {1, 0.5f, 0.4f},
                                        {0.45f, 0.9f, 0.75f},
                                        {1, 0.66f, 0.42f},
                                        {0.5f, 0.68f, 1}}};
    std::vector<vec3> result;
    for (std::size_t i = 0; i < normals.size(); ++i) {
        const vec3 point = mesh.positions[i];
        vec3 sum(0.0001f);
        float shares = 0.0001f;
        for_cells_around((vec2(point.x, point.z) + 0.5f) / detail, [&](ivec2 cell, float share) {
            if (!map.contains(cell.x, cell.y) || map.is_floor(cell.x, cell.y)) return;
            sum += rocks[map.cells[cell.x + cell.y * map.width] % 5] * share;
            shares += share;
        });
        const vec3 wall = mix(sum / shares, vec3(0.6f, 0.86f, 0.36f),
                              glm::smoothstep(0.6f, 0.9f, normals[i].y) * (point.y > 3));
        const vec3 ground = vec3(0.6f, 0.6f, 0.72f) * (1 - shares);
        result.push_back(mix(ground, wall, glm::smoothstep(1.4f, 3.0f, point.y)));
    }
    return result;
}
