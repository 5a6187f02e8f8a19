#include <gtest/gtest.h>

#include "helpers/dice.hpp"
#include "raster/model_shading.hpp"
#include "scenes/town.hpp"
#include "world/culling.hpp"
#include "world/picking.hpp"

namespace {

std::vector<const Bounds*> seen_by(const Bounds& root, const Frustum& frustum) {
    std::vector<const Bounds*> nodes;
    find_visible(root, frustum, nodes);
    return nodes;
}

const Frustum everything = {};

Viewpoint in_the_streets(Dice& dice) {
    return {dice.point3(-1, 1) * vec3(30, 4, 30) + vec3(0, 6, 0), dice.point3(-9, 9),
            dice.real(30, 110)};
}

TEST(Culling, NeverChangesTheFrame) {
    const Scene scene = Town(1).scene;
    const Bounds root = find_bounds(scene.parts, scene.root);
    Dice dice;
    for (int round = 0; round < 8; ++round) {
        const Viewpoint view = in_the_streets(dice);
        const auto draw = [&](const std::vector<const Bounds*>& nodes) {
            Image image(64, 40);
            Canvas canvas{image, view};
            draw_model(canvas, batched_parts(scene.parts, nodes), Faces::front, Light{});
            return image.pixels;
        };
        const auto visible = seen_by(root, frustum_of(world_to_clip(view, {64, 40})));
        EXPECT_LT(visible.size(), seen_by(root, everything).size());
        EXPECT_EQ(draw(visible), draw(seen_by(root, everything)));
    }
}

TEST(Picking, EqualsBruteForceAndTheDepthBuffer) {
    const Scene scene = Town(1).scene;
    const Bounds root = find_bounds(scene.parts, scene.root);
    const Model all = batched_parts(scene.parts, seen_by(root, everything));
    Dice dice;
    for (int round = 0; round < 20; ++round) {
        const Viewpoint view = in_the_streets(dice);
        const Ray ray = ray_through_pixel(view, {9, 5}, {2.5f, 4.5f});
        float nearest = INFINITY;
        for (const Part& part : all) {
            for (const Triangle& triangle : part.mesh.triangles) {
                nearest = std::min(nearest, distance_to(ray, part.mesh, triangle));
            }
        }
        EXPECT_EQ(pick(scene.parts, root, ray).distance, nearest);

        Image image(9, 5);
        Canvas canvas{image, view};
        draw_model(canvas, all, Faces::both, Light{});
        const float depth =
            view.nearest / (nearest * dot(ray.direction, normalize(view.target - view.eye)));
        EXPECT_NEAR(canvas.nearness_at(2, 4), depth, depth / 50);
    }
}

TEST(SceneGraph, OfAHundredThousandNodesOpensOnlyThoseInView) {
    const Scene scene = forest(100'000);
    const Bounds root = find_bounds(scene.parts, scene.root);
    EXPECT_EQ(seen_by(root, everything).size(), 100'000U);
    EXPECT_LT(seen_by(root, frustum_of(world_to_clip({{30, 30, 40}, {30, 0, 30}}, {2, 1}))).size(),
              400U);
    const Pick picked = pick(scene.parts, root, {{300, 50, 600.1f}, {0, -1, 0}});
    ASSERT_NE(picked.bounds, nullptr);
    EXPECT_EQ(picked.bounds->to_world[3], vec4(300, 0, 600, 1));
}

}  // namespace
