#include "fast/cubes.hpp"

#include <optional>
#include <utility>

#include "fast/cube_fill.hpp"
#include "fast/cube_survey.hpp"
#include "fast/large_array.hpp"
#include "fast/parallel.hpp"

namespace {

// Turns counts into running totals, which tell each row where its output starts.
// std::exchange(a, b) sets a to b, and returns what a was before.
Mesh make_room(std::vector<RowTally>& tallies) {
    std::size_t vertices = 0;
    std::size_t triangles = 0;
    for (RowTally& row : tallies) {
        for (int axis = 0; axis < 3; ++axis) vertices += std::exchange(row[axis], vertices);
        triangles += std::exchange(row.w, triangles);
    }
    Mesh mesh;
    tbb::parallel_invoke([&] { resize_large(mesh.positions, vertices); },
                         [&] { resize_large(mesh.triangles, triangles); });
    return mesh;
}

}  // namespace

Mesh fast_marching_cubes(const Volume& volume, float level) {
    const SignBits signs(volume, level);
    std::vector<RowTally> tallies(signs.row_number(volume.size.y, volume.size.z) + 1);
    std::vector<std::optional<std::vector<std::uint8_t>>> kept(volume.size.z + 1);
    in_parallel(volume.size.z + 1, [&](int layer) {
        kept[layer] = survey_layer(signs, layer - 1, &tallies[signs.row_number(-1, layer - 1)]);
        // In noise nearly every cube is crossed. Such a list is made again rather than kept.
        if (kept[layer]->size() > volume.index_of({0, 0, 1}) / 2) kept[layer].reset();
    });
    Mesh mesh = make_room(tallies);

    in_parallel(volume.size.z + 1, [&](int layer) {
        const int z = layer - 1;
        const auto numbers =
            kept[layer] ? std::move(*kept[layer]) : survey_layer(signs, z, nullptr);
        const std::uint8_t* next = numbers.data();
        for (int y = -1; y < volume.size.y; ++y) {
            const RowTally* start = &tallies[signs.row_number(y, z)];
            if (start[0].w == start[1].w) continue;
            fill_vertices<0>(mesh.positions.data() + start->x, volume, level, signs, y, z);
            fill_vertices<1>(mesh.positions.data() + start->y, volume, level, signs, y, z);
            fill_vertices<2>(mesh.positions.data() + start->z, volume, level, signs, y, z);
            next = fill_triangles(next, mesh, signs, tallies, y, z);
        }
    });
    return mesh;
}
