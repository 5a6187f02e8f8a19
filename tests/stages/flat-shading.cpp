#include <gtest/gtest.h>

#include "raster/flat_shading.hpp"
#include "scenes/shapes.hpp"

TEST(Light, FollowsTheCosine) {
    const Light light{{0, 1, 0}, vec3(1), vec3(0)};
    EXPECT_EQ(light_on({0, 1, 0}, light).x, 1);
    EXPECT_NEAR(light_on({0.6f, 0.8f, 0}, light).x, 0.8f, 1e-6);
    EXPECT_EQ(light_on({0, -1, 0}, light).x, 0);
}

TEST(Light, BehindAnObjectLeavesItsOutlineAlone) {
    PaintedMesh ball;
    add_ball(ball, vec3(0), 1, 16, plain(rgb(200, 200, 200)));
    const auto draw = [&](float sun_z) {
        Image image(40, 40, 0);
        Canvas canvas{image, {{0, 0, 4}, {0, 0, 0}}};
        draw_flat(canvas, ball.mesh, ball.colors, Light{{0, 0, sun_z}});
        return image;
    };
    const Image lit = draw(1);
    const Image backlit = draw(-1);
    for (int i = 0; i < 1600; ++i) EXPECT_EQ(lit.pixels[i] == 0, backlit.pixels[i] == 0);
    EXPECT_GT(red(lit.at(20, 20)), red(backlit.at(20, 20)) + 100);
    EXPECT_GT(red(backlit.at(20, 20)), 0);
}
