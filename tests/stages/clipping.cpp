#include <gtest/gtest.h>

#include "helpers/dice.hpp"
#include "raster/canvas.hpp"

namespace {

std::size_t corners_left(vec3 distances) {
    std::array<ClipCorner, 3> corners{};
    for (int i = 0; i < 3; ++i) corners[i].point = {0.1 * i, 0.1 * i * i, 1, distances[i]};
    return clip_triangle(corners).size();
}

TEST(Clipping, HandlesAnyNumberOfCornersBehindTheNearPlane) {
    EXPECT_EQ(corners_left({2, 3, 4}), 3U);
    EXPECT_EQ(corners_left({-2, 3, 4}), 4U);
    EXPECT_EQ(corners_left({-2, 0, 4}), 3U);
    EXPECT_EQ(corners_left({-2, 0, 0.5f}), 0U);
    EXPECT_EQ(corners_left({1, 3, 4}), 3U);  // one on the plane
    EXPECT_EQ(corners_left({NAN, 3, 4}), 0U);
}

// From inside a closed solid, every pixel looks at exactly one face, however large it is.
TEST(Clipping, LeavesNoCrackAndNoOverlap) {
    Dice dice;
    for (const float size : {1.0f, 1e3f, 1e6f}) {
        Mesh solid{
            {{size, size, size}, {size, -size, -size}, {-size, size, -size}, {-size, -size, size}},
            {{0, 1, 2}, {0, 3, 1}, {0, 2, 3}, {1, 3, 2}}};
        for (int round = 0; round < 60; ++round) {
            const mat4 to_clip =
                world_to_clip({dice.point3(-0.2f, 0.2f), dice.point3(-5, 5), 100}, {40, 30});
            std::vector<int> counts(40 * 30);
            project_mesh(
                solid, to_clip, {40, 30}, Faces::both, [&](const ScreenTriangle& triangle) {
                    for (const ivec2 corner : triangle.corners) {
                        ASSERT_LE(std::abs(corner.x), 101 * subpixels);
                    }
                    for_each_covered_pixel(triangle.corners, {40, 30},
                                           [&](int x, int y, vec3) { ++counts[x + 40 * y]; });
                });
            ASSERT_EQ(std::ranges::count(counts, 1), 40 * 30) << size;
        }
    }
}

TEST(Clipping, ACutCornerIsTheMixThatItsWeightsSay) {
    Dice dice;
    for (int round = 0; round < 200; ++round) {
        std::array<ClipCorner, 3> whole{};
        for (int i = 0; i < 3; ++i) {
            whole[i] = {vec4{dice.point2(-30, 30), 0.1f, dice.real(-3, 5)}, mat3(1)[i]};
        }
        for (const ClipCorner& corner : clip_triangle(whole)) {
            const glm::dvec3 w = corner.weights;
            EXPECT_LT(distance(corner.point, whole[0].point * w[0] + whole[1].point * w[1] +
                                                 whole[2].point * w[2]),
                      1e-4);
        }
    }
}

}  // namespace
