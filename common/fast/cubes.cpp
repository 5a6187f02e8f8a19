#include "fast/cubes.hpp"

#include <tbb/parallel_invoke.h>

#include <utility>

#include "fast/cube_rows.hpp"
#include "fast/parallel.hpp"
#include "io/large_array.hpp"

Mesh fast_marching_cubes(const Volume& volume, float level) {
    static const std::array<TrackCase, 256> cases = make_track_cases();
    const SignBits signs(volume, level);
    std::vector<RowTally> tallies(signs.row_number(volume.size.y, volume.size.z) + 1);
    // For each layer, the cases of its crossed cubes, in order.
    std::vector<std::vector<std::uint8_t>> numbers(volume.size.z + 1);
    in_parallel(volume.size.z + 1, [&](int layer) {
        thread_local std::vector<std::uint8_t> found;
        found.resize(static_cast<std::size_t>(signs.size.x) * signs.size.y);
        std::uint8_t* next = found.data();
        for (int y = -1; y < volume.size.y; ++y) {
            const std::uint8_t* const first = next;
            for_each_crossed_cube(signs, y, layer - 1, [&](int number) { *next++ = number; });
            RowTally counts{};
            for (const std::uint8_t* number = first; number < next; ++number) {
                for (int i = 0; i < 4; ++i) counts[i] += cases[*number].tally[i];
            }
            tallies[signs.row_number(y, layer - 1)] = counts;
        }
        numbers[layer].assign(found.data(), next);
    });

    // Running totals tell each row where its output starts.
    std::size_t vertices = 0;
    std::size_t triangles = 0;
    for (RowTally& row : tallies) {
        for (int axis = 0; axis < 3; ++axis) vertices += std::exchange(row[axis], vertices);
        triangles += std::exchange(row[3], triangles);
    }
    Mesh mesh;
    tbb::parallel_invoke([&] { resize_large(mesh.positions, vertices); },
                         [&] { resize_large(mesh.triangles, triangles); });

    in_parallel(volume.size.z + 1, [&](int layer) {
        const std::uint8_t* next = numbers[layer].data();
        for (int y = -1; y < volume.size.y; ++y) {
            const std::size_t row = signs.row_number(y, layer - 1);
            if (tallies[row][3] == tallies[row + 1][3]) continue;
            fill_vertices<0>(mesh.positions.data() + tallies[row][0], volume, level, signs, y,
                             layer - 1);
            fill_vertices<1>(mesh.positions.data() + tallies[row][1], volume, level, signs, y,
                             layer - 1);
            fill_vertices<2>(mesh.positions.data() + tallies[row][2], volume, level, signs, y,
                             layer - 1);
            next = fill_triangles(next, mesh, signs, tallies, cases, y, layer - 1);
        }
    });
    return mesh;
}
