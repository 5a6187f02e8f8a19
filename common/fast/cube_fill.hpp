// The second pass: writing the vertices and the triangles of one row of cubes.
#pragma once

#include <bit>

#include "fast/sign_bits.hpp"
#include "fast/track_cases.hpp"

// An edge is crossed where the bits at its two ends differ.
template <int axis>
[[gnu::flatten]] void fill_vertices(vec3* next, const Volume& volume, float level,
                                    const SignBits& signs, int y, int z) {
    const ivec3 step = cube_corner(1 << axis);
    const std::uint64_t* row = signs.row(y, z);
    const std::uint64_t* other = signs.row(y + step.y, z + step.z);
    // Away from the border, the samples can be read without checks. We peek 3 rows past `to`.
    const bool is_inner = volume.contains({0, y, z}) && volume.contains({0, y + 4, z + 1});
    const float* from = &volume.values[is_inner ? volume.index_of({0, y, z}) : 0];
    const float* to = from + (is_inner ? volume.index_of(step) : 0);
    const unsigned inner_end = is_inner ? volume.size.x - 1 : 0;
    const int rows_ahead = 3 * volume.size.x;
    for (int word = 0; word < signs.words_of_cubes(); ++word) {
        for (std::uint64_t crossed = row[word] ^ (axis == 0 ? shifted(row, word) : other[word]);
             crossed != 0; crossed &= crossed - 1) {
            const int x = word * 64 + std::countr_zero(crossed) - 1;
            if (static_cast<unsigned>(x) < inner_end) {   // as unsigned, -1 is huge
                __builtin_prefetch(to + x + rows_ahead);  // the surface probably crosses there too
                *next++ = vec3(x, y, z) + vec3(step) * crossing(from[x], to[x], level);
            } else {
                *next++ = crossing_between(volume, {x, y, z}, ivec3(x, y, z) + step, level);
            }
        }
    }
}

// `numbers` lists the cases of the row's crossed cubes. Returns where the next row's start.
inline const std::uint8_t* fill_triangles(const std::uint8_t* numbers, Mesh& mesh,
                                          const SignBits& signs,
                                          const std::vector<RowTally>& starts, int y, int z) {
    const TrackCase* const cases = track_cases().data();
    std::array<int, 8> upcoming{};  // the next vertex on each track
    std::array<int, 16> vertices{};
    for (int t = 0; t < 8; ++t) {
        const ivec3 step = cube_corner(tracks[t].first);
        const int axis = (tracks[t].second - tracks[t].first) / 2;
        upcoming[t] = starts[signs.row_number(y + step.y, z + step.z)][axis];
    }
    Triangle* next = mesh.triangles.data() + starts[signs.row_number(y, z)].w;
    const Triangle* end = mesh.triangles.data() + starts[signs.row_number(y, z) + 1].w;
    while (next < end) {
        const TrackCase& cube = cases[*numbers++];
        const std::array<int, 8> crossed = cube.crossed;
        for (int t = 0; t < 8; ++t) vertices[t] = upcoming[t];
        for (int t = 0; t < 8; ++t) vertices[t + 8] = upcoming[t] += crossed[t];
        const auto write = [&](int i) {
            next[i] = {vertices[cube.slots[3 * i]], vertices[cube.slots[3 * i + 1]],
                       vertices[cube.slots[3 * i + 2]]};
        };
        // Writing three whether or not they are needed is quicker than a loop of varying length.
        int written = 0;
        if (end - next >= 3) write(0), write(1), write(2), written = 3;
        while (written < cube.tally.w) write(written++);
        next += cube.tally.w;
    }
    return numbers;
}
