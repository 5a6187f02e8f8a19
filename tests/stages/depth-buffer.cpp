#include <gtest/gtest.h>

#include "canvas.hpp"
#include "helpers/dice.hpp"

namespace {

// Each triangle's colour is the number of its first vertex.
std::vector<Color> draw(const Mesh& mesh) {
    Image image(64, 48);
    Canvas canvas{image, {{0, 0, 4}, {0, 0, 0}}};
    draw_mesh(canvas, mesh, Faces::both, [&](const ScreenTriangle& triangle, vec3) {
        return mesh.triangles[triangle.number][0];
    });
    return image.pixels;
}

TEST(DepthBuffer, MakesTheOrderOfDrawingIrrelevant) {
    Dice dice;
    Mesh mesh;
    for (int i = 0; i < 180; ++i) mesh.add_vertex(dice.point3(-2, 2));
    for (int i = 0; i < 180; i += 3) mesh.triangles.push_back({i, i + 1, i + 2});
    const std::vector<Color> first = draw(mesh);
    for (int round = 0; round < 5; ++round) {
        for (Triangle& triangle : mesh.triangles) {
            std::swap(triangle, mesh.triangles[dice.whole(0, 59)]);
        }
        EXPECT_EQ(draw(mesh), first);
    }
}

TEST(DepthBuffer, ShowsTheNearestAndOfEqualsTheEarliest) {
    Mesh mesh;
    for (const float z : {-1.0f, 1.0f, 1.0f, 0.0f}) {
        mesh.triangles.push_back({mesh.add_vertex({-1, -1, z}), mesh.add_vertex({1, -1, z}),
                                  mesh.add_vertex({0, 1, z})});
    }
    EXPECT_EQ(draw(mesh)[32 + 24 * 64], 3U);
}

}  // namespace
