// Stage 28's cases, rewritten so that a counter can stand in for the table of vertices.
#pragma once

#include "march/marching_cubes.hpp"

// Along a row of cubes, the edges form eight tracks. Each is given here by its edge in a cube whose
// x is lowest: four run along x, two along y and two along z. The first three are the cube's own.
constexpr std::array<CubeEdge, 8> tracks = {
    {{0, 1}, {0, 2}, {0, 4}, {2, 3}, {4, 5}, {6, 7}, {4, 6}, {2, 6}}};

inline int axis_of(CubeEdge edge) {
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

inline std::array<TrackCase, 256> make_track_cases() {
    std::array<TrackCase, 256> cases;
    for (int number = 0; number < 256; ++number) {
        TrackCase& made = cases[number];
        for (int t = 0; t < 8; ++t) {
            made.crossed[t] = (number >> tracks[t].first ^ number >> tracks[t].second) & 1;
        }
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
