#include <gtest/gtest.h>

#include "geometry/angle.hpp"
#include "helpers/maps.hpp"
#include "raycast/grid_walk.hpp"

TEST(GridWalk, EqualsTheAnalyticIntersection) {
    const Map map = walled(23, 17, 0.12f);
    Dice dice;
    for (int i = 0; i < 3000; ++i) {
        const vec2 origin = floor_point(map, dice);
        const vec2 ray = direction_of(dice.real(0, 360)) * dice.real(1, 3);
        const Hit hit = cast_ray(map, origin, ray);
        EXPECT_NEAR(hit.distance, exact_distance(map, origin, ray), 1e-5);
        EXPECT_LT(dot(hit.normal, ray), 0);
        EXPECT_TRUE(!map.is_floor(hit.cell) && map.is_floor(hit.cell + ivec2(hit.normal)));
    }
}

TEST(GridWalk, FollowsAnAxisEvenOnAGridLine) {
    const Map map = walled(6, 6);
    for (const vec2 origin : {vec2(2.25f, 3.5f), {2, 3}, {1, 1}}) {
        for (const float zero : {0.0f, -0.0f, 1e-40f}) {
            EXPECT_EQ(cast_ray(map, origin, {1, zero}).distance, 5 - origin.x);
            EXPECT_EQ(cast_ray(map, origin, {-1, zero}).distance, origin.x - 1);
            EXPECT_EQ(cast_ray(map, origin, {zero, 1}).distance, 5 - origin.y);
            EXPECT_EQ(cast_ray(map, origin, {zero, -1}).distance, origin.y - 1);
        }
    }
}

TEST(GridWalk, StopsAtACornerThatTwoWallsShare) {
    const Map rising{2, 2, {no_wall, 0, 0, no_wall}};
    const Map falling{2, 2, {0, no_wall, no_wall, 0}};
    for (const vec2 ray : {vec2(1, 1), {-1, -1}, {1, -1}, {-1, 1}}) {
        const Hit hit = cast_ray(ray.x == ray.y ? rising : falling, 1.0f - ray / 2.0f, ray);
        EXPECT_EQ(hit.tile, 0);
        EXPECT_EQ(hit.distance, 0.5f);
    }
}
