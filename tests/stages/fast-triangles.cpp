#include "fast/renderer.hpp"
#include "helpers/dice.hpp"
#include "helpers/every_target.hpp"
#include "helpers/run.hpp"
#include "io/image_file.hpp"
#include "scenes/shadow_scene.hpp"
#include "scenes/sky.hpp"
#include "world/sunlight.hpp"

namespace {

// Triangles from specks to ones that reach far behind the eye, each drawn twice so that depths tie.
Part random_part(Dice& dice, int features) {
    Part part;
    part.color = dice.point3(0, 1.3f);
    for (int i = 0; i < 30; ++i) {
        const vec3 centre = dice.point3(-2, 2);
        const float size = std::array{0.02f, 0.2f, 0.5f, 1.5f, 60.0f}[i == 0 ? 4 : i % 4];
        const Triangle t = {part.mesh.add_vertex(centre + dice.point3(-size, size)),
                            part.mesh.add_vertex(centre + dice.point3(-size, size)),
                            part.mesh.add_vertex(centre)};
        part.mesh.triangles.insert(part.mesh.triangles.end(), {t, {t[1], t[2], t[0]}});
    }
    for (std::size_t i = 0; i < part.mesh.positions.size(); ++i) {
        if (features & 1) part.normals.push_back(dice.point3(-1, 1));
        if (features & 2) part.colors.push_back(dice.point3(0, 1));
        if (features & 4) part.uvs.push_back(dice.point2(-3, 3));
    }
    Image texture(5, 3);
    for (Color& texel : texture.pixels) texel = dice.whole(0, 0xFFFFFF);
    if (features & 4) part.texture = std::make_shared<Image>(texture);
    return part;
}

TEST(FastTriangles, EqualThePlainRasterizerOnRandomScenes) {
    Dice dice;
    Renderer renderer;
    on_every_target([&] {
        for (const ivec2 size :
             {ivec2{dice.whole(1, 70), dice.whole(1, 70)}, {900, 37}, {190, 230}}) {
            const Model model = {random_part(dice, 0), random_part(dice, dice.whole(0, 7)), Part{}};
            const Viewpoint view{dice.point3(-3, 3), dice.point3(-1, 1), dice.real(30, 120)};
            renderer.faces = dice.whole(0, 1) == 0 ? Faces::front : Faces::both;
            Image plain(size.x, size.y, rgb(1, 2, 3));
            Image fast = plain;
            Canvas canvas{plain, view};
            draw_model(canvas, model, renderer.faces, Light{});
            renderer.draw(fast, view, model, Light{});
            ASSERT_EQ(count_differing(fast, plain), 0);
        }
    });
}

TEST(FastTriangles, CastTheShadowsOfStage37) {
    const World world = make_world(
        {4, 3, 2}, [](vec3 point) { return landscape_density(point + vec3(0, 0, 32), 1); });
    const Model land = visible_land(world);
    const std::vector<Blocker> blockers = blockers_of(world, Lids::capped);
    const Viewpoint view = {{30, 12, 15}, {8, 5, 6}};
    Image plain(96, 50);
    draw_in_sunlight(plain, view, land, blockers, evening_light);
    on_every_target([&] {
        Image fast(96, 50);
        Renderer().draw(fast, view, land, evening_light, blockers);
        ASSERT_EQ(count_differing(fast, plain), 0);
    });
}

TEST(FastTriangles, DrawTheReferenceFramesOfStages34And37) {
    EXPECT_EQ(Workspace().run({"castmarch", "compare", "45", "34"}).status, 0);
    const World world = landscape_world(1);
    Image fast(512, 512);
    draw_evening_sky(fast);
    Renderer().draw(fast, landscape_view, visible_land(world), evening_light,
                    blockers_of(world, Lids::capped));
    draw_caption(fast, "capped chunks");
    const Image reference = load_image(Course().stage("shadow-volumes").reference());
    for (int y = 0; y < 512; ++y) {
        ASSERT_TRUE(std::equal(&fast.at(1, y), &fast.at(511, y) + 1, &reference.at(513, y))) << y;
    }
}

}  // namespace
