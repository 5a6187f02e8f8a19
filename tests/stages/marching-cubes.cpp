#include <numbers>

#include "helpers/dice.hpp"
#include "helpers/meshes.hpp"
#include "march/marching_cubes.hpp"
#include "stage/mesh_stats.hpp"

namespace {

void expect_sound(const Mesh& mesh) {
    EXPECT_TRUE(is_closed(mesh));
    EXPECT_EQ(count_open_edges(mesh), 0U);
    EXPECT_GT(enclosed_volume(mesh), 0);
    for (const Triangle& triangle : mesh.triangles) {
        ASSERT_GT(length(doubled_area(mesh, triangle)), 0);
    }
}

TEST(MarchingCubes, GivesSoundMeshesOfRandomFields) {
    Dice dice;
    for (int round = 0; round < 10; ++round) {
        expect_sound(
            marching_cubes(sample_volume({7, 6, 5}, [&](vec3) { return dice.real(-1, 1); }), 0));
        expect_sound(
            marching_cubes(sample_volume({7, 6, 5}, [&](vec3) { return dice.whole(-1, 1); }), 0));
        const std::array awkward = {0.0f,  3e38f,   -3e38f,   1e-40f,
                                    -1.0f, missing, INFINITY, -INFINITY};
        expect_sound(marching_cubes(
            sample_volume({7, 6, 5}, [&](vec3) { return awkward[dice.whole(0, 7)]; }), 0));
    }
}

TEST(MarchingCubes, StaysSoundFarFromTheOrigin) {
    Dice dice;
    const auto far_ties = [&](vec3 point) {
        return point.x < 16370 ? 0 : 1e6f + dice.whole(-1, 1);
    };
    expect_sound(marching_cubes(sample_volume({16384, 3, 3}, far_ties), 1e6f));
}

TEST(MarchingCubes, ConvergesToASphere) {
    const auto errors = [](int side) {
        const float radius = side * 0.4f;
        const Volume volume = sample_volume(
            ivec3(side), [&](vec3 p) { return radius - distance(p, vec3(side * 0.48f)); });
        const Mesh mesh = marching_cubes(volume, 0);
        const double area = 4 * std::numbers::pi * radius * radius;
        return abs(
            glm::dvec2(enclosed_volume(mesh) / (area * radius / 3), surface_area(mesh) / area) -
            1.0);
    };
    const glm::dvec2 coarse = errors(16);
    const glm::dvec2 fine = errors(32);
    EXPECT_TRUE(fine.x < coarse.x / 3 && fine.y < coarse.y / 3);
    EXPECT_TRUE(fine.x < 0.005 && fine.y < 0.005);
}

TEST(MarchingCubes, TurnsALonePointIntoAnOctahedron) {
    const Mesh mesh =
        marching_cubes(sample_volume(ivec3(3), [](vec3 p) { return p == vec3(1) ? 1 : -1; }), 0);
    EXPECT_EQ(mesh.positions.size(), 6U);
    EXPECT_EQ(mesh.triangles.size(), 8U);
    EXPECT_NEAR(enclosed_volume(mesh), 1.0 / 6, 1e-9);
}

TEST(MarchingCubes, HandlesFlatFields) {
    const Volume flat = sample_volume(ivec3(3), [](vec3) { return 5; });
    expect_sound(marching_cubes(flat, 4));
    expect_sound(marching_cubes(flat, 5));
    EXPECT_TRUE(marching_cubes(flat, 6).positions.empty());
}

}  // namespace
