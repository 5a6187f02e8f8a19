#include <gtest/gtest.h>

#include <map>

#include "march/square_cases.hpp"

TEST(MarchingSquares, CornersWeighClockwiseFromTheUpperLeft) {
    EXPECT_EQ(square_case({2, 2, {1, 0, 0, 0}}, {0, 0}, 1), 1);
    EXPECT_EQ(square_case({2, 2, {0, 1, 0, 0}}, {0, 0}, 1), 2);
    EXPECT_EQ(square_case({2, 2, {0, 0, 0, 1}}, {0, 0}, 1), 4);
    EXPECT_EQ(square_case({2, 2, {0, 0, 1, 0}}, {0, 0}, 1), 8);
}

TEST(MarchingSquares, EveryContourOfEveryThreeByThreeFieldCloses) {
    for (int pattern = 1; pattern < 512; ++pattern) {
        Field field{3, 3, {}};
        for (int i = 0; i < 9; ++i) field.values.push_back(pattern >> i & 1);
        std::map<std::pair<int, int>, ivec2> visits;  // by doubled midpoint: starts and ends
        for (int i = 0; i < 16; ++i) {
            const ivec2 square(i % 4 - 1, i / 4 - 1);
            const auto at = [&](int side) -> ivec2& {
                const ivec2 point =
                    2 * square + square_corners[side] + square_corners[(side + 1) % 4];
                return visits[{point.x, point.y}];
            };
            for (const Segment segment : square_segments(square_case(field, square, 0.5f))) {
                ++at(segment.from).x;
                ++at(segment.to).y;
            }
        }
        ASSERT_GE(visits.size(), 4U);
        for (const auto& [point, count] : visits) ASSERT_EQ(count, ivec2(1, 1)) << pattern;
    }
}
