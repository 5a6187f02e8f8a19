// The 256 cases of marching cubes, worked out from marching squares on the cube's six faces.
#pragma once

#include <algorithm>
#include <map>

#include "march/cube.hpp"
#include "march/square_cases.hpp"

using CubeEdge = std::pair<int, int>;  // its two corners, the lower number first
using Loop = std::vector<CubeEdge>;
using CubeTriangle = std::array<CubeEdge, 3>;  // a vertex lies on each of these edges

// In a case's number, corner k weighs 2^k. For each edge that the surface crosses: the next one.
inline std::map<CubeEdge, CubeEdge> trace_faces(int number) {
    std::map<CubeEdge, CubeEdge> next;
    for (const CubeFace& face : cube_faces) {
        int square = 0;
        for (int k = 0; k < 4; ++k) square += (number >> face.corners[k] & 1) << k;
        const auto edge = [&](int side) -> CubeEdge {
            return std::minmax(face.corners[side], face.corners[(side + 1) % 4]);
        };
        for (const Segment segment : square_segments(square)) {
            next[edge(segment.to)] = edge(segment.from);
        }
    }
    return next;
}

// A crossed edge ends a segment on one of its faces and starts one on the other: they form loops.
inline std::vector<Loop> trace_loops(int number) {
    std::map<CubeEdge, CubeEdge> next = trace_faces(number);
    std::vector<Loop> loops;
    while (!next.empty()) {
        Loop& loop = loops.emplace_back();
        for (CubeEdge edge = next.begin()->first; next.contains(edge);
             edge = next.extract(edge).mapped()) {
            loop.push_back(edge);
        }
    }
    return loops;
}

// Two edges lie in one face if their four corners agree in some coordinate.
inline bool share_a_face(CubeEdge a, CubeEdge b) {
    return (a.first & b.first) != 0 || (a.second | b.second) != 7;
}

// A diagonal that lies in a face could be drawn by the cube next door as well.
inline bool fans_cleanly(const Loop& loop) {
    return std::none_of(loop.begin() + 2, loop.end() - 1,
                        [&](CubeEdge edge) { return share_a_face(loop[0], edge); });
}

inline std::vector<CubeTriangle> cube_triangles(int number) {
    std::vector<CubeTriangle> triangles;
    for (Loop& loop : trace_loops(number)) {
        while (!fans_cleanly(loop)) std::rotate(loop.begin(), loop.begin() + 1, loop.end());
        for (std::size_t i = 2; i < loop.size(); ++i) {
            triangles.push_back({loop[0], loop[i - 1], loop[i]});
        }
    }
    return triangles;
}
