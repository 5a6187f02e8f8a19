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

// The usual way: state that is carried from tick to tick, and signals that are passed on as actions
// end. The time that is left of a tick goes to the next action, so no link loses any.
struct Simulation {
    const std::vector<Action>& actions;
    std::vector<double> elapsed = std::vector<double>(actions.size(), -1);  // -1: not started

    void tick(double seconds) {
        for (double& time : elapsed) time += time >= 0 ? seconds : 0;
        for (std::size_t round = 0; round < actions.size(); ++round) {
            for (std::size_t i = 0; i < actions.size(); ++i) {
                const double since_done = elapsed[i] - actions[i].seconds;
                for (const int next : actions[i].next) {
                    if (since_done >= 0) elapsed[next] = std::max(elapsed[next], since_done);
                }
            }
        }
    }

    Node moved(Node node) const {
        for (std::size_t i = 0; i < actions.size(); ++i) {
            if (actions[i].node != node.name || elapsed[i] < 0) continue;
            node.transform *= movement(actions[i], static_cast<float>(elapsed[i]));
        }
        for (Node& child : node.children) child = moved(child);
        return node;
    }
};

TEST(Actions, PassThroughTheStatesOfASimulationWhateverItsTimeStep) {
    const ThroneRoom room(1);
    const auto top_of_throne = [&](const Node& root) {
        return placed_parts(room.scene.parts, root).back().mesh.positions.back();
    };
    for (const double step : {1.0 / 30, 0.37, 7.0}) {
        Simulation simulation{room.actions};
        simulation.elapsed[0] = 0;
        vec3 top(0);
        for (int n = 1; (n - 1) * step < 2 * throne_seconds; ++n) {
            simulation.tick(step);
            top = top_of_throne(posed(room.scene.root, room.actions, schedule(room.actions, 0),
                                      static_cast<float>(n * step)));
            ASSERT_LT(distance(top, top_of_throne(simulation.moved(room.scene.root))), 1e-4)
                << n << " steps of " << step;
        }
        EXPECT_NEAR(top.y - top_of_throne(room.scene.root).y, 1.2f + 1.3f,
                    1e-5);  // it rides on the platform too
    }
}
