#include <gtest/gtest.h>

#include "scenes/town.hpp"
#include "world/lamps.hpp"
#include "world/placement.hpp"

TEST(Lamps, EqualLightingEveryPixelWithEveryLamp) {
    const Town town(1);
    for (const Viewpoint& view : {town_view, Viewpoint{{9, 1.7f, 9}, {9, 1, -9}, 100}}) {
        Image image(96, 48);
        Canvas canvas{image, view};
        std::vector<ShownPoint> points =
            find_points(canvas, placed_parts(town.scene.parts, town.scene.root));
        for (const vec3 position : town.lamps) add_lamp(canvas, points, {position, vec3(1), 6.5f});
        int lit_count = 0;
        for (const ShownPoint& point : points) {
            vec3 all(0);
            for (const vec3 position : town.lamps) {
                all += lamp_light({position, vec3(1), 6.5f}, point);
            }
            ASSERT_EQ(point.light, all);
            lit_count += all.x > 0;
        }
        EXPECT_GT(lit_count, 200);
    }
}

TEST(Lamps, CostFollowsTheirSizeOnTheScreen) {
    Image image(400, 400);
    const Canvas canvas{image, {{0, 0, 0}, {0, 0, -1}, 90}};
    const auto visited = [&](vec3 position) {
        const PixelBox box = pixels_near(canvas, {position, vec3(1), 1});
        return std::max(box.last.x - box.first.x + 1, 0) *
               std::max(box.last.y - box.first.y + 1, 0);
    };
    EXPECT_NEAR(visited({0, 0, -11}), 42 * 42, 100);
    EXPECT_NEAR(visited({0, 0, -21}), 22 * 22, 100);
    EXPECT_EQ(visited({0, 0, 11}), 0);
    EXPECT_EQ(visited({30, 0, -11}), 0);
}
