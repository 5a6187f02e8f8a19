#include <gtest/gtest.h>

#include "cast.hpp"
#include "geometry/angle.hpp"
#include "helpers/maps.hpp"

TEST(FixedSteps, EndWithinOneStepOfTheWall) {
    const Map map = walled(14, 11, 0.15f);
    const float step = 0.05f;
    Dice dice;
    for (int i = 0; i < 2000; ++i) {
        const vec2 origin = floor_point(map, dice);
        const vec2 ray = direction_of(dice.real(0, 360));
        const float distance = cast_ray(map, origin, ray, step).distance;
        EXPECT_GE(distance, exact_distance(map, origin, ray) - 1e-4);
        // A step can jump a corner that is thinner than itself, and nothing else.
        EXPECT_LE(distance, exact_distance(map, origin, ray, step + 1e-4) + step + 1e-4);
    }
}
