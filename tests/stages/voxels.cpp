#include <algorithm>

#include "helpers/dice.hpp"
#include "helpers/meshes.hpp"
#include "helpers/run.hpp"
#include "march/blocks.hpp"

TEST(Blocks, AreClosedAndEncloseOneUnitEach) {
    Dice dice;
    for (int round = 0; round < 20; ++round) {
        const Volume volume = sample_volume({6, 5, 4}, [&](vec3) { return dice.whole(-1, 1); });
        const Mesh mesh = block_mesh(volume, 0);
        EXPECT_TRUE(is_closed(mesh, 2));  // blocks that touch along an edge share it
        EXPECT_NEAR(enclosed_volume(mesh),
                    std::ranges::count_if(volume.values, [](float v) { return v >= 0; }), 1e-9);
    }
}

TEST(Blocks, HaveNoHiddenFaces) {
    EXPECT_EQ(block_mesh(sample_volume({3, 3, 3}, [](vec3) { return 1; }), 0).triangles.size(),
              6 * 9 * 2U);
}

TEST(Blocks, SayWhenThereAreNone) {
    EXPECT_TRUE(is_refusal(Workspace().run({"voxels", "--iso", "1000"}),
                           "empty: no sample reaches the level 1000; the samples run from"));
}
