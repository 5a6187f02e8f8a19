// The cube-cases stage's cases, rewritten so that a counter can stand in for the table of vertices.
#pragma once

#include "march/marching_cubes.hpp"

// Along a row of cubes, the edges form eight tracks. Each is given here by its edge in a cube whose
// x is lowest: four run along x, two along y and two along z. The first three are the cube's own.
constexpr std::array<CubeEdge, 8> tracks = {
    {{0, 1}, {0, 2}, {0, 4}, {2, 3}, {4, 5}, {6, 7}, {4, 6}, {2, 6}}};

// For a row of cubes: its vertices along x, y and z, and in w its triangles.
using RowTally = glm::ivec4;

// A case, in terms of tracks. Slot t is track t's vertex in this cube, and t + 8 its next vertex.
struct TrackCase {
    std::array<int, 8> crossed = {};
    RowTally tally = {};
    std::array<std::uint8_t, 15> slots = {};

    explicit TrackCase(int number) {
        for (int t = 0; t < 8; ++t)
            crossed[t] = (number >> tracks[t].first ^ number >> tracks[t].second) & 1;
        tally = {crossed[0], crossed[1], crossed[2], case_table()[number].size()};
        for (int i = 0; i < 3 * tally.w; ++i) {
            const auto [a, b] = case_table()[number][i / 3][i % 3];
            const int is_next = a & 1;  // the edge is at the cube's higher x
            slots[i] = std::ranges::find(tracks, CubeEdge(a - is_next, b - is_next)) -
                       tracks.begin() + 8 * is_next;
        }
    }
};

inline const std::vector<TrackCase>& track_cases() {
    static const auto table = [] {
        std::vector<TrackCase> cases;
        for (int number = 0; number < 256; ++number) cases.emplace_back(number);
        return cases;
    }();
    return table;
}
