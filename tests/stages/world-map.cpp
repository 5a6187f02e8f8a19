#include "helpers/meshes.hpp"
#include "world/relief.hpp"

TEST(Relief, FacesUpAndKeepsItsVerticesStillAsTheViewMoves) {
    const auto slope = [](vec2 place) { return Layers{place.x, 0.5f, 0.5f}; };
    for (const vec2 centre : {vec2(0, 0), {0.3f, -7.9f}}) {
        const Part patch = relief_patch(centre, 13, {8, 6}, slope);
        for (const Triangle& triangle : patch.mesh.triangles) {
            EXPECT_GT(doubled_area(patch.mesh, triangle).y, 0);
        }
        EXPECT_EQ(patch.mesh.positions.back().x - patch.mesh.positions.front().x, 16);
        for (const vec3 position : patch.mesh.positions) {
            EXPECT_EQ(glm::mod(position, 2.0f), vec3(0));
            EXPECT_EQ(position.y, std::max(position.x, 0.0f));
        }
    }
}
