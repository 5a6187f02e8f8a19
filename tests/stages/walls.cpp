#include <gtest/gtest.h>

#include "wall_column.hpp"

TEST(WallRows, StayInTheViewAtAnyDistance) {
    const Camera camera = make_camera({}, 60, 200, 101);
    for (const float distance : {0.1f, 1e-9f, 0.0f, -0.0f}) {
        EXPECT_EQ(wall_rows(camera, distance).first, 0);
        EXPECT_EQ(wall_rows(camera, distance).end, 101);
    }
    const auto height = [&](float distance) {
        return wall_rows(camera, distance).end - wall_rows(camera, distance).first;
    };
    EXPECT_NEAR(height(3), 2 * height(6), 3);
    EXPECT_LE(height(1e9f), 1);
}
