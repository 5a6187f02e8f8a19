#include <gtest/gtest.h>

#include <numbers>
#include <set>

#include "helpers/dice.hpp"
#include "march/contour.hpp"

namespace {

std::vector<PlacedSegment> contour(const Field& field, float level) {
    std::vector<PlacedSegment> lines;
    for (int y = -1; y < field.height; ++y) {
        for (int x = -1; x < field.width; ++x) {
            for (const PlacedSegment& line : contour_in_square(field, {x, y}, level))
                lines.push_back(line);
        }
    }
    return lines;
}

double circle_error(int side) {
    Field field{side, side, {}};
    for (int i = 0; i < side * side; ++i) {
        field.values.push_back(-distance(vec2(ivec2(i % side, i / side)), vec2(side * 0.49f)));
    }
    const float radius = side * 0.35f;
    double area = 0;
    for (const PlacedSegment& line : contour(field, -radius)) {
        area += (line.to.x * line.from.y - line.from.x * line.to.y) / 2.0;
    }
    return std::abs(area / (std::numbers::pi * radius * radius) - 1);
}

TEST(Contours, EncloseACircleBetterAndBetter) {
    EXPECT_LT(circle_error(32), circle_error(16) / 3);
    EXPECT_LT(circle_error(64), circle_error(32) / 3);
    EXPECT_LT(circle_error(64), 0.001);
}

TEST(Contours, CloseExactlyOnPlateausTiesAndMissingSamples) {
    Dice dice;
    for (int round = 0; round < 100; ++round) {
        Field field{7, 6, {}};
        for (int i = 0; i < 42; ++i) {
            field.values.push_back(
                std::array{0.0f, 0.0f, -0.3f, -1.0f, 0.7f, missing, INFINITY}[dice.whole(0, 6)]);
        }
        std::set<std::pair<float, float>> starts;
        std::set<std::pair<float, float>> ends;
        for (const PlacedSegment& line : contour(field, 0)) {
            ASSERT_GT(distance(line.from, line.to), 0);
            ASSERT_TRUE(starts.emplace(line.from.x, line.from.y).second);
            ends.emplace(line.to.x, line.to.y);
        }
        ASSERT_EQ(starts, ends);
    }
}

TEST(Contours, JoinASaddleWhoseMiddleIsInside) {
    const Field saddle{2, 2, {1, 0, 0, 1}};
    const auto cuts_off = [&](float level, vec2 corner) {
        return std::ranges::any_of(
            contour_in_square(saddle, {0, 0}, level), [&](const PlacedSegment& line) {
                return distance(line.from, corner) < 0.5f && distance(line.to, corner) < 0.5f;
            });
    };
    EXPECT_TRUE(cuts_off(0.6f, {0, 0}) && cuts_off(0.6f, {1, 1}));
    EXPECT_TRUE(cuts_off(0.4f, {1, 0}) && cuts_off(0.4f, {0, 1}));
}

}  // namespace
