#include <gtest/gtest.h>

#include "march/blocks.hpp"
#include "scenes/shadow_scene.hpp"
#include "scenes/shapes.hpp"
#include "world/shadows.hpp"

namespace {

bool meets(const Mesh& mesh, const Triangle& triangle, vec3 from, vec3 way, float farthest) {
    const vec3 a = mesh.positions[triangle[0]];
    const mat3 system(mesh.positions[triangle[1]] - a, mesh.positions[triangle[2]] - a, -way);
    const vec3 s = inverse(system) * (from - a);
    return s.x >= 0 && s.y >= 0 && s.x + s.y <= 1 && s.z > 0.04f && s.z < farthest;
}

struct Tally {
    int pixels = 0;  // that face the light
    int shadowed = 0;
    int wrong = 0;  // by a ray from the pixel's point toward the light
};

Tally tally(const std::vector<Mesh>& seen, const std::vector<Blocker>& blockers, vec4 light,
            const Viewpoint& view) {
    Image image(56, 40, 0);
    Canvas canvas{image, view};
    std::vector<vec3> normals = {vec3(0)};
    for (const Mesh& mesh : seen) {
        draw_mesh(canvas, mesh, Faces::front, [&](const ScreenTriangle& piece, vec3) {
            normals.push_back(face_normal(mesh, mesh.triangles[piece.number]));
            return normals.size() - 1;
        });
    }
    const std::vector<int> stencil = count_shadows(canvas, blockers, light);
    Tally result;
    for (int i = 0; i < 56 * 40; ++i) {
        if (image.pixels[i] == 0) continue;
        const vec2 across = (vec2(ivec2(i % 56, i / 56)) + 0.5f) / vec2(28, -20) + vec2(-1, 1);
        const glm::dvec4 point =
            inverse(glm::dmat4(canvas.to_clip)) * glm::dvec4(across, canvas.nearness[i], 1);
        const vec3 toward = -away_from(light, point / point.w);
        if (dot(normals[image.pixels[i]], toward) <= 0) continue;
        const bool blocked = std::ranges::any_of(blockers, [&](const Blocker& blocker) {
            return std::ranges::any_of(blocker.mesh.triangles, [&](const Triangle& t) {
                return meets(blocker.mesh, t, point / point.w, unit(toward),
                             light.w == 0 ? 1e9f : length(toward));
            });
        });
        ++result.pixels;
        result.shadowed += stencil[i] != 0;
        result.wrong += blocked != (stencil[i] != 0);
    }
    return result;
}

// A cube with its own vertices for each face floats over a floor. The first two lights graze faces.
TEST(Shadows, AgreeWithRaysForBothLightsAlsoWithTheEyeInShadow) {
    const Mesh cube = transformed(block_mesh({{1, 1, 1}, {1}}, 0),
                                  mat4({3, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 3, 0}, {0, 2, 0, 1}));
    const Mesh floor{{{-40, 0, 40}, {40, 0, 40}, {0, 0, -60}}, {{0, 1, 2}}};
    for (const vec4 light :
         {vec4(0, 1, 0, 0), {1.5f, 6, 0.2f, 1}, {0.3f, 0.9f, 0.2f, 0}, {-0.4f, 5, 0.3f, 1}}) {
        for (const vec3 eye : {vec3(5, 6, 7), {0.1f, 1, 0.6f}}) {
            const Tally result =
                tally({cube, floor}, {make_blocker(cube)}, light, {eye, {0, 0, -1}, 80});
            EXPECT_GT(result.shadowed, 15);
            EXPECT_LT(result.shadowed, result.pixels);
            EXPECT_LE(result.wrong, result.pixels / 200);
        }
    }
}

TEST(Shadows, SpareTheLitSideOfALoneBall) {
    PaintedMesh ball;
    add_ball(ball, vec3(0), 1, 16, plain(0));
    const Tally result = tally({ball.mesh}, {make_blocker(ball.mesh)}, {0.6f, 0.64f, 0.48f, 0},
                               {{0, 0, 3}, vec3(0)});
    EXPECT_GT(result.pixels, 300);
    EXPECT_EQ(result.shadowed, 0);
}

TEST(Shadows, OfAHillAtTheWorldsEdgeNeedCappedChunks) {
    const World world = make_world(
        {2, 1, 1}, [](vec3 p) { return std::max(6.5f - 1.5f * p.x, 0.7f + 0.1f * p.x) - p.y; });
    std::vector<Mesh> seen;
    for (const auto& [place, chunk] : world) seen.push_back(chunk.open);
    const Viewpoint view{{12, 9, 9}, {9, 1, 4}};
    const Tally capped = tally(seen, blockers_of(world, Lids::capped), {-1, 0, 0, 0}, view);
    EXPECT_GT(capped.pixels, 300);
    EXPECT_GE(capped.shadowed, capped.pixels * 0.995);
    EXPECT_EQ(tally(seen, blockers_of(world, Lids::open), {-1, 0, 0, 0}, view).shadowed, 0);
}

}  // namespace
