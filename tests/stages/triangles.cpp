#include <gtest/gtest.h>

#include "helpers/dice.hpp"
#include "image/color_vector.hpp"
#include "raster/triangle.hpp"

// A grid of jittered points reaches past the frame, so every pixel is an inner one. Jitter in
// halves of a pixel puts many centres exactly on edges and corners.
TEST(Triangles, OfAMeshCoverEachPixelExactlyOnce) {
    for (unsigned seed = 0; seed < 200; ++seed) {
        Dice dice{seed};
        std::array<ivec2, 49> points{};
        for (int i = 0; i < 49; ++i) {
            const vec2 jitter = dice.point2(-1.9f, 1.9f);
            points[i] = snap(vec2(ivec2(i % 7, i / 7) * 10 - 8) +
                             (seed % 2 ? jitter : round(jitter * 2.0f) / 2.0f));
        }
        std::vector<int> counts(41 * 37);
        for (int i = 0; i < 41; ++i) {
            if (i % 7 == 6) continue;
            for (Corners corners : {Corners{points[i], points[i + 1], points[i + 8]},
                                    {points[i], points[i + 8], points[i + 7]}}) {
                if (dice.whole(0, 1) == 1) std::swap(corners[0], corners[1]);
                for_each_covered_pixel(corners, {41, 37},
                                       [&](int x, int y, vec3) { ++counts[x + 41 * y]; });
            }
        }
        ASSERT_EQ(std::ranges::count(counts, 1), 41 * 37) << seed;
    }
}

TEST(Triangles, WeightsLeadBackToThePixelCentre) {
    Dice dice;
    for (int i = 0; i < 100; ++i) {
        const Corners c = {snap(dice.point2(-9, 40)), snap(dice.point2(-9, 40)),
                           snap(dice.point2(-9, 40))};
        for_each_covered_pixel(c, {32, 32}, [&](int x, int y, vec3 w) {
            const vec2 point = (vec2(c[0]) * w[0] + vec2(c[1]) * w[1] + vec2(c[2]) * w[2]) / 256.0f;
            ASSERT_LT(distance(point, vec2(x, y) + 0.5f), 1e-4);
        });
    }
}

TEST(Triangles, OwnTheirTopAndLeftEdgesAndDoNotOverflow) {
    std::vector<ivec2> pixels;
    const auto note = [&](int x, int y, vec3) { pixels.emplace_back(x, y); };
    for_each_covered_pixel({snap({0.5f, 0.5f}), snap({2.5f, 0.5f}), snap({0.5f, 2.5f})}, {4, 4},
                           note);
    EXPECT_EQ(pixels, (std::vector<ivec2>{{0, 0}, {1, 0}, {0, 1}}));
    pixels.clear();
    for_each_covered_pixel({snap({-1e30f, -1e30f}), snap({1e30f, -1e30f}), snap({0, 1e30f})},
                           {16384, 2}, note);
    EXPECT_EQ(pixels.size(), 2 * 16384U);
}

TEST(Colours, AreClampedAndNeverWrap) {
    EXPECT_EQ(to_color({-0.1f, 1, 1.5f}), rgb(0, 255, 255));
    EXPECT_EQ(to_color({INFINITY, NAN, 0.2f}), rgb(255, 0, 51));
    for (Color byte = 0; byte < 256; ++byte) {
        EXPECT_EQ(to_color(to_vector(rgb(byte, 0, 0))), rgb(byte, 0, 0));
    }
}
