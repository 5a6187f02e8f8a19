#include <gtest/gtest.h>

#include "helpers/dice.hpp"
#include "raster/canvas.hpp"
#include "raster/perspective.hpp"

namespace {

// A floor that runs on behind the eye, whose uv is its x and z.
const Mesh ground{{{-30, 0, 30}, {30, 0, 30}, {30, 0, -9}, {-30, 0, -9}}, {{0, 1, 2}, {0, 2, 3}}};
const std::vector<vec2> uvs = {{-30, 30}, {30, 30}, {30, -9}, {-30, -9}};

// Every pixel must show the point at which its own ray meets the floor, wherever the near plane is.
TEST(PerspectiveTexture, EqualsARayCastAlsoOnClippedTriangles) {
    Dice dice;
    for (const float nearest : {0.01f, 0.05f, 1.0f, 2.5f}) {
        const Viewpoint view{
            vec3(0, 2, 3) + dice.point3(-0.5f, 0.5f), {dice.real(-1, 1), 0, 0}, 70, nearest};
        const mat3 to_world = transpose(mat3(view_matrix(view)));
        const float focal_length = 40 / std::tan(to_radians(35));
        int pixels = 0;
        project_mesh(
            ground, world_to_clip(view, {80, 40}), {80, 40}, Faces::front,
            [&](const ScreenTriangle& piece) {
                for_each_covered_pixel(piece.corners, {80, 40}, [&](int x, int y, vec3 weights) {
                    const vec3 ray = to_world * vec3(x + 0.5f - 40, 20 - 0.5f - y, -focal_length);
                    const vec3 point = view.eye - ray * (view.eye.y / ray.y);
                    const vec2 uv = interpolate(uvs, ground.triangles[piece.number],
                                                true_weights(piece, weights));
                    ASSERT_LT(distance(uv, {point.x, point.z}), 0.005f);
                    ++pixels;
                });
            });
        EXPECT_GT(pixels, 1000);
    }
}

TEST(PerspectiveTexture, RepeatsBothWays) {
    Image texture(2, 1, 0);
    texture.at(1, 0) = 1;
    EXPECT_EQ(sample_repeating(texture, {-0.25f, 7}), 1U);
    EXPECT_EQ(sample_repeating(texture, {3.25f, -1e-9f}), 0U);
}

}  // namespace
