#include "helpers/run.hpp"

TEST(Player, MustStandOnTheFloor) {
    const Workspace workspace;
    const auto with_pose = [&](const char* pose) {
        return workspace.run({"player", "--size", "8x4", "--pose", pose});
    };
    EXPECT_TRUE(is_refusal(with_pose("0.5,0.5,0"), "0.5,0.5 is inside a wall"));
    EXPECT_TRUE(is_refusal(with_pose("-0.5,2,0"), "off the map"));
    EXPECT_TRUE(is_refusal(with_pose("2,16,0"), "off the map"));
    EXPECT_TRUE(is_refusal(with_pose("2,nan,0"), "--pose"));
    EXPECT_EQ(with_pose("6.999999999,1.5,0").status, 0);
}
