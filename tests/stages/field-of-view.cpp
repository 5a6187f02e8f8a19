#include <gtest/gtest.h>

#include "camera.hpp"
#include "cast.hpp"
#include "helpers/maps.hpp"
#include "image/blend.hpp"

TEST(Rays, EndAtAnOpenBorder) {
    const Camera camera = make_camera({{2.5f, 2.5f}, 200}, 170, 64, 1);
    for (int column = 0; column < camera.width; ++column) {
        const Hit hit =
            cast_ray(open_field(5, 5), camera.position, ray_through_column(camera, column));
        EXPECT_EQ(hit.tile, no_wall);
        EXPECT_TRUE(hit.distance > 2.49f && hit.distance < 3.6f) << hit.distance;
    }
}

TEST(Rays, CrossTheLargestMap) {
    const Hit hit = cast_ray(walled(4096, 3), {1.5f, 1.5f}, {1, 0});
    EXPECT_EQ(hit.tile, 0);
    EXPECT_NEAR(hit.distance, 4093.5, 0.06);
}

TEST(Blend, ClampsItsShare) {
    const Color from = rgb(255, 0, 100);
    const Color to = rgb(0, 255, 200);
    for (const float share : {-0.1f, 0.0f, NAN}) EXPECT_EQ(blend(from, to, share), from);
    for (const float share : {1.0f, 1.5f, INFINITY}) EXPECT_EQ(blend(from, to, share), to);
    EXPECT_EQ(blend(from, to, 0.5f), rgb(127, 127, 150));
}
