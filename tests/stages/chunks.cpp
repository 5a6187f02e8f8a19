#include "helpers/meshes.hpp"
#include "scenes/noise.hpp"
#include "world/brush.hpp"

namespace {

float rough(vec3 point) {
    return noise(point / 2.5f, 3);
}

// Together the chunks' open meshes have a rim only on the outside of the whole world.
TEST(Chunks, HaveNoSeam) {
    EdgeCounts counts;
    for (const auto& [place, chunk] : make_world({2, 2, 2}, rough)) {
        for (const auto& [edge, count] : count_edges(chunk.open)) counts[edge] += count;
    }
    ASSERT_GT(counts.size(), 5000U);
    for (const auto& [e, count] : counts) {
        bool on_rim = false;
        for (int i = 0; i < 3; ++i) on_rim |= e[i] == e[i + 3] && (e[i] == 0 || e[i] == 16);
        ASSERT_EQ(count, 1);
        ASSERT_NE(on_rim, counts.contains({e[3], e[4], e[5], e[0], e[1], e[2]}));
    }
}

TEST(Chunks, AreClosedWhenCappedAndStayInTheirBox) {
    for (const auto& [place, chunk] : make_world({2, 2, 2}, rough)) {
        EXPECT_TRUE(is_closed(chunk.capped, 99));
    }
    EXPECT_NEAR(enclosed_volume(make_chunk({-3, 0, 5}, [](vec3) { return 1; }).capped), 512, 1e-6);
}

TEST(Chunks, AnEditEqualsARebuild) {
    World world = make_world({3, 2, 2}, rough);
    const Brush brush{{8.3f, 7.6f, 8}, 2.5f, false};
    EXPECT_EQ(apply_brush(world, brush).size(), 8U);
    const World rebuilt = make_world({3, 2, 2}, [&](vec3 point) {
        return clamp(ivec3(point), brush.first(), brush.last()) == ivec3(point)
                   ? brush.applied(point, rough(point))
                   : rough(point);
    });
    for (const auto& [place, chunk] : world) {
        EXPECT_EQ(chunk.capped.positions, rebuilt.at(place).capped.positions);
        EXPECT_EQ(chunk.open.triangles, rebuilt.at(place).open.triangles);
    }
}

TEST(Chunks, OneSampleTouchesOnlyThoseThatHoldIt) {
    World world = make_world({3, 3, 3}, rough);
    for (const auto& [sample, count] :
         {std::pair(ivec3(9, 15, 12), 1U), {{8, 9, 7}, 2U}, {{16, 8, 8}, 8U}, {{-1, 0, 0}, 0U}}) {
        EXPECT_EQ(edit_samples(world, sample, sample, [](vec3, float) { return 1; }).size(), count);
    }
}

}  // namespace
