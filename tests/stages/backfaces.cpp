#include <gtest/gtest.h>

#include "pipeline.hpp"

TEST(Culling, KeepsWhatRunsCounterClockwiseForTheViewer) {
    const Mesh mesh{{{0, 0, 0}, {1, 0, 0}, {0, 1, 0}}, {{0, 1, 2}}};
    const auto count = [&](float eye_z, Faces faces) {
        int seen = 0;
        project_mesh(mesh, world_to_clip({{0, 0, eye_z}, {0, 0, 0}}, {9, 9}), {9, 9}, faces,
                     [&](const ScreenTriangle&) { ++seen; });
        return seen;
    };
    EXPECT_EQ(count(5, Faces::front), 1);
    EXPECT_EQ(count(-5, Faces::front), 0);
    EXPECT_EQ(count(-5, Faces::both), 1);
}
