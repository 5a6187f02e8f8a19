#include "scenes/islands.hpp"
#include "helpers/meshes.hpp"
#include "stage/mesh_stats.hpp"
#include "world/subdivide.hpp"

TEST(Islands, HaveOpenEdgesOnlyOnTheRim) {
    for (unsigned seed = 0; seed < 3; ++seed) {
        Mesh mesh = island_sketch();
        for (int round = 1; round <= 3; ++round) {
            subdivide(mesh, seed);
            EXPECT_EQ(mesh.triangles.size(), 32U << 2 * round);
            EXPECT_EQ(count_open_edges(mesh), 16U << round);
        }
        for (const Triangle& triangle : mesh.triangles) {
            EXPECT_GT(doubled_area(mesh, triangle).y, 0);
        }
    }
}

TEST(Islands, TearWithoutSharedMidpoints) {
    Mesh mesh = island_sketch();
    mesh.triangles =
        split_in_four(mesh.triangles, [&](int a, int b) { return add_midpoint(mesh, a, b, 1); });
    EXPECT_EQ(count_open_edges(mesh), 32 * 6U);
}
