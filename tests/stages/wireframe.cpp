#include <gtest/gtest.h>

#include <glm/gtc/matrix_transform.hpp>

#include "helpers/dice.hpp"
#include "raster/line.hpp"
#include "raster/viewpoint.hpp"

TEST(Matrices, AgreeWithThoseOfGlm) {
    Dice dice;
    for (int i = 0; i < 200; ++i) {
        const Viewpoint view{dice.point3(-9, 9), dice.point3(-9, 9), dice.real(20, 120), 0.1f};
        const vec4 point(dice.point3(-9, 9), 1);
        const mat4 look = glm::lookAt(view.eye, view.target, vec3(0, 1, 0));
        EXPECT_LT(distance(view_matrix(view) * point, look * point), 1e-4);

        // GLM takes the vertical angle, and its depth runs from -1 up to 1 where ours falls from 1
        // to 0.
        const float vertical = 2 * std::atan(std::tan(glm::radians(view.fov / 2)) / 1.6f);
        vec4 theirs = glm::infinitePerspective(vertical, 1.6f, view.nearest) * look * point;
        theirs.z = (theirs.w - theirs.z) / 2;
        EXPECT_LT(distance(world_to_clip(view, {320, 200}) * point, theirs), 1e-3);
    }
}

TEST(Matrices, CanLookStraightDown) {
    EXPECT_EQ(view_matrix({{0, 5, 0}, {0, 0, 0}}) * vec4(1, 0, -2, 1), vec4(1, 2, -5, 1));
}

TEST(Lines, HaveOnePixelPerStepHoweverLong) {
    for (const vec2 reach : {vec2(1e4f, 3e3f), {-20, 90}, {0, -50}}) {
        Image image(16, 16, 0);
        draw_line(image, 8.0f - reach, 8.0f + reach, 1);
        EXPECT_EQ(std::ranges::count(image.pixels, 1U), 16);
    }
}
