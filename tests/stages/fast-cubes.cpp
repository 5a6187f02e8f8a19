#include "fast/cubes.hpp"
#include "helpers/dice.hpp"
#include "helpers/every_target.hpp"
#include "helpers/run.hpp"
#include "march/marching_cubes.hpp"

// The widths lie around the ends of 64-bit words.
TEST(FastCubes, GiveThePlainTrianglesInTheSameOrder) {
    Dice dice;
    on_every_target([&] {
        for (const int width : {1, 7, 62, 63, 64, 65, 128}) {
            const std::array values = {0.0f,  1.0f, -0.4f,   -2.0f,   -1.0f,
                                       -3.0f, 0.3f, missing, INFINITY};
            const Volume volume = sample_volume({width, dice.whole(1, 7), dice.whole(1, 3)},
                                                [&](vec3) { return values[dice.whole(0, 8)]; });
            const Mesh plain = marching_cubes(volume, 0);
            const Mesh fast = fast_marching_cubes(volume, 0);
            ASSERT_EQ(fast.positions.size(), plain.positions.size());
            ASSERT_EQ(fast.triangles.size(), plain.triangles.size());
            for (std::size_t i = 0; i < 3 * plain.triangles.size(); ++i) {
                ASSERT_TRUE(fast.positions[fast.triangles[i / 3][i % 3]] ==
                            plain.positions[plain.triangles[i / 3][i % 3]])
                    << width;
            }
        }
    });
}

TEST(FastCubes, HaveTheReferenceFrameOfStage33) {
    EXPECT_EQ(Workspace().run({"castmarch", "compare", "46", "33"}).status, 0);
}
