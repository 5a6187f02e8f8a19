#include <gtest/gtest.h>

#include "helpers/maps.hpp"
#include "raycast/movement.hpp"

TEST(Doors, StopRaysWhereThePanelIsAndCarryTheirPicture) {
    const Map map = walled(7, 3);
    const Doors doors = {{{3, 1}, {{3, 1}, 0, 0.25f}}};
    EXPECT_EQ(cast_ray(map, doors, {1.5f, 1.2f}, {1, 0}).distance, 4.5f);
    for (const float way : {1.0f, -1.0f}) {
        const Hit hit = cast_ray(map, doors, {3.5f - 2 * way, 1.75f}, {way, 0});
        EXPECT_EQ(hit.tile, door_tile);
        EXPECT_EQ(hit.distance, 2);
        EXPECT_EQ(hit.along, 0.5f);
    }
    EXPECT_EQ(cast_ray(map, doors, {3.75f, 1.5f}, {1, 0}).tile, 0);
}

TEST(Movement, SlidesAlongWallsAndWaitsForDoors) {
    const vec2 end = slide(walled(9, 4), {}, {1.5f, 1.5f}, {4, -4});
    EXPECT_NEAR(end.x, 5.5f, 1e-4);
    EXPECT_GE(end.y, 1 + body_radius);
    EXPECT_LT(slide(walled(7, 3), {{{3, 1}, {{3, 1}, 0, 0.5f}}}, {1.5f, 1.5f}, {4, 0}).x, 3);
    EXPECT_GT(slide(walled(7, 3), {{{3, 1}, {{3, 1}, 0, 1}}}, {1.5f, 1.5f}, {4, 0}).x, 5);
}

// The wall is a diagonal of cells that touch only at their corners.
TEST(Movement, NeverCrossesAWallOrADiagonalGapAtAnySpeed) {
    Map map = open_field(8, 8);
    for (int i = 0; i < 8; ++i) map.tiles[i + 8 * i] = 0;
    Dice dice;
    for (const float speed : {0.01f, 0.3f, 1.0f, 7.0f, 300.0f}) {
        for (vec2 position : {vec2(4.5f, 3.5f), {4.001f, 3.999f}}) {
            for (int i = 0; i < 300; ++i) {
                const vec2 motion = i % 2 == 0 ? vec2(-1, 1) : dice.point2(-1, 1);
                position = slide(map, {}, position, motion * speed);
                ASSERT_TRUE(map.is_floor(cell_of(position)) && position.x > position.y) << speed;
            }
        }
    }
}
