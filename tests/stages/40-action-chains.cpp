#include <gtest/gtest.h>

#include "scenes/throne_room.hpp"
#include "world/placement.hpp"

TEST(Actions, StartAtTheEarliestSignalAndACycleEnds) {
    const auto action = [](float seconds, const std::vector<int>& next) {
        return Action{"", seconds, vec3(0), 0, 0, next};
    };
    EXPECT_EQ(schedule({action(1, {1, 2}), action(1, {3}), action(5, {3}), action(0, {0, 3}),
                        action(1, {0})},
                       0),
              (std::vector<float>{0, 1, 1, 2, INFINITY}));
}

TEST(Actions, EndInTheSameStateWhateverTheTimeStep) {
    const ThroneRoom room(1);
    const auto top_of_throne = [&](float step, float until) {
        Node root = room.scene.root;
        for (int n = 1; (n - 1) * step < until; ++n) {
            root = posed(room.scene.root, room.actions, schedule(room.actions, 0), n * step);
        }
        return placed_parts(room.scene.parts, root).back().mesh.positions.back();
    };
    const vec3 end = top_of_throne(7, throne_seconds);
    EXPECT_EQ(top_of_throne(1.0f / 30, throne_seconds), end);
    EXPECT_EQ(top_of_throne(0.37f, 3 * throne_seconds), end);
    EXPECT_NEAR(end.y - top_of_throne(1, 0).y, 1.2f + 1.3f, 1e-5);  // it rides on the platform too
}
