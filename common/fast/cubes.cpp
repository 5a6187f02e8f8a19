#include "fast/cubes.hpp"

#include <tbb/parallel_invoke.h>

#include <bit>

#include "fast/parallel.hpp"
#include "fast/sign_bits.hpp"
#include "io/large_array.hpp"
#include "march/marching_cubes.hpp"

namespace {

// Along a row of cubes, the edges form eight tracks. Each is given here by its edge in a cube whose
// x is lowest: four run along x, two along y and two along z. The first three are the cube's own.
constexpr std::array<CubeEdge, 8> tracks = {
    {{0, 1}, {0, 2}, {0, 4}, {2, 3}, {4, 5}, {6, 7}, {4, 6}, {2, 6}}};

int axis_of(CubeEdge edge) {
    return (edge.second - edge.first) / 2;
}

// For a row of cubes: its vertices along x, y and z, and its triangles. First counts, then starts.
using RowTally = std::array<int, 4>;

// A case, in terms of tracks. Slot t is track t's vertex in this cube, and t + 8 its next vertex.
struct TrackCase {
    std::array<int, 8> crossed = {};
    RowTally tally = {};
    std::array<std::uint8_t, 15> slots = {};
};

std::array<TrackCase, 256> make_track_cases() {
    std::array<TrackCase, 256> cases;
    for (int number = 0; number < 256; ++number) {
        TrackCase& made = cases[number];
        for (int t = 0; t < 8; ++t)
            made.crossed[t] = (number >> tracks[t].first ^ number >> tracks[t].second) & 1;
        made.tally = {made.crossed[0], made.crossed[1], made.crossed[2], 0};
        for (const CubeTriangle& triangle : case_table()[number]) {
            for (int i = 0; i < 3; ++i) {
                const int far = triangle[i].first & 1;  // at the cube's higher x
                const auto track = std::ranges::find(
                    tracks, CubeEdge(triangle[i].first - far, triangle[i].second - far));
                made.slots[3 * made.tally[3] + i] = track - tracks.begin() + 8 * far;
            }
            ++made.tally[3];
        }
    }
    return cases;
}

// For each sample of a word, the bit of the next sample along x.
std::uint64_t shifted(const std::uint64_t* row, int word) {
    return row[word] >> 1 | row[word + 1] << 63;
}

// Calls visit(case) for the cubes of a row whose corners are not all alike, 64 tests at a time.
template <typename Visit>
[[gnu::always_inline]] inline void for_each_crossed_cube(const SignBits& signs, int y, int z,
                                                         Visit visit) {
    const std::array rows = {signs.row(y, z), signs.row(y + 1, z), signs.row(y, z + 1),
                             signs.row(y + 1, z + 1)};
    for (int word = 0, words = (signs.size.x + 62) / 64; word < words; ++word) {
        const std::array w = {rows[0][word], rows[1][word], rows[2][word], rows[3][word]};
        std::uint64_t crossed = 0;
        for (int r = 0; r < 4; ++r) crossed |= (w[r] ^ w[0]) | (shifted(rows[r], word) ^ w[0]);
        if (crossed == 0) continue;
        int beyond = 0;  // the last cube's far corners are in the next word
        for (int r = 0; r < 4; ++r)
            beyond |= static_cast<int>(rows[r][word + 1] & 1) << (2 * r + 1);
        for (; crossed != 0; crossed &= crossed - 1) {
            const int bit = std::countr_zero(crossed);
            const auto number = (w[0] >> bit & 3) | (w[1] >> bit & 3) << 2 |
                                (w[2] >> bit & 3) << 4 | (w[3] >> bit & 3) << 6;
            visit(static_cast<int>(number) | (bit == 63 ? beyond : 0));
        }
    }
}

// An edge is crossed where the bits at its two ends differ.
template <int axis>
[[gnu::flatten]] void fill_vertices(vec3* next, const Volume& volume, float level,
                                    const SignBits& signs, int y, int z) {
    const ivec3 step = cube_corner(1 << axis);
    const std::uint64_t* row = signs.row(y, z);
    const std::uint64_t* other = signs.row(y + step.y, z + step.z);
    // Away from the border, the samples can be read without checks.
    const bool is_inner = volume.contains({0, y, z}) && volume.contains({0, y + 4, z + 1});
    const float* from = &volume.values[is_inner ? volume.index_of({0, y, z}) : 0];
    const float* to = from + (is_inner ? volume.index_of(step) : 0);
    const unsigned inner_end = is_inner ? volume.size.x - 1 : 0;
    const int rows_ahead = 3 * volume.size.x;
    for (int word = 0; word * 64 < signs.size.x - 1; ++word) {
        for (std::uint64_t crossed = row[word] ^ (axis == 0 ? shifted(row, word) : other[word]);
             crossed != 0; crossed &= crossed - 1) {
            const int x = word * 64 + std::countr_zero(crossed) - 1;
            if (static_cast<unsigned>(x) < inner_end) {
                __builtin_prefetch(to + x + rows_ahead);  // the surface probably crosses there too
                *next++ = vec3(x, y, z) + vec3(step) * crossing(from[x], to[x], level);
            } else {
                *next++ = crossing_between(volume, {x, y, z}, ivec3(x, y, z) + step, level);
            }
        }
    }
}

// `numbers` lists the cases of the row's crossed cubes. Returns where the next row's start.
const std::uint8_t* fill_triangles(const std::uint8_t* numbers, Mesh& mesh, const SignBits& signs,
                                   const std::vector<RowTally>& starts,
                                   const std::array<TrackCase, 256>& cases, int y, int z) {
    std::array<int, 8> upcoming{};  // the next vertex on each track
    std::array<int, 16> vertices{};
    for (int t = 0; t < 8; ++t) {
        const ivec3 step = cube_corner(tracks[t].first);
        upcoming[t] = starts[signs.row_number(y + step.y, z + step.z)][axis_of(tracks[t])];
    }
    Triangle* next = mesh.triangles.data() + starts[signs.row_number(y, z)][3];
    const Triangle* end = mesh.triangles.data() + starts[signs.row_number(y, z) + 1][3];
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
        while (written < cube.tally[3]) write(written++);
        next += cube.tally[3];
    }
    return numbers;
}

}  // namespace

Mesh fast_marching_cubes(const Volume& volume, float level) {
    static const std::array<TrackCase, 256> cases = make_track_cases();
    const SignBits signs(volume, level);
    std::vector<RowTally> tallies(signs.row_number(volume.size.y, volume.size.z) + 1);
    std::vector<std::vector<std::uint8_t>> numbers(volume.size.z +
                                                   1);  // each layer's cases, in order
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
