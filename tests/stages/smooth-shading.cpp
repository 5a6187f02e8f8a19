#include <gtest/gtest.h>

#include "geometry/interpolate.hpp"
#include "geometry/vertex_normals.hpp"
#include "march/marching_cubes.hpp"

TEST(VertexNormals, OfASphereAreRadial) {
    const vec3 centre(11.3f, 11.6f, 11.9f);
    const Mesh mesh = marching_cubes(
        sample_volume(ivec3(24), [&](vec3 p) { return 10 - distance(p, centre); }), 0);
    const std::vector<vec3> normals = vertex_normals(mesh);
    ASSERT_GT(normals.size(), 1000U);
    for (std::size_t i = 0; i < normals.size(); ++i) {
        ASSERT_NEAR(length(normals[i]), 1, 1e-5);
        ASSERT_GT(dot(normals[i], normalize(mesh.positions[i] - centre)), 0.995f);
    }
}

TEST(Interpolate, MixesTheTrianglesOwnVertices) {
    EXPECT_EQ(
        interpolate<vec3>({vec3(9), vec3(4), vec3(8), vec3(16)}, {3, 1, 2}, {0.25f, 0.5f, 0.25f}),
        vec3(8));
}
