#include "fast/ray_view.hpp"
#include "helpers/every_target.hpp"
#include "helpers/maps.hpp"
#include "helpers/run.hpp"
#include "raycast/grid_walk.hpp"
#include "raycast/view.hpp"

namespace {

Atlas random_atlas(Dice& dice) {
    const int side = dice.whole(1, 20);
    Atlas atlas{std::vector(dice.whole(1, 13), Image(side, side))};
    for (Image& tile : atlas.tiles) {
        for (Color& texel : tile.pixels) {
            texel = static_cast<Color>(std::clamp(dice.whole(-400, 400), 0, 255)) << 24 |
                    dice.whole(0, 0xFFFFFF);
        }
    }
    return atlas;
}

TEST(FastRays, EqualThePlainRaycasterOnRandomScenes) {
    Dice dice;
    on_every_target([&] {
        for (int round = 0; round < 8; ++round) {
            Map map = walled(9, 7, 0.2f, dice.whole(0, 999));
            for (int& tile : map.tiles) {
                tile = tile == no_wall || dice.whole(0, 4) == 0 ? no_wall : dice.whole(0, 400);
            }
            const Atlas atlas = random_atlas(dice);
            const Atlas pictures = random_atlas(dice);
            std::vector<Sprite> sprites(12);
            for (Sprite& sprite : sprites) sprite = {floor_point(map, dice), dice.whole(0, 9)};
            const ivec2 size{dice.whole(1, 90), dice.whole(1, 60)};
            const Camera camera = make_camera({floor_point(map, dice), dice.real(0, 360)},
                                              dice.real(20, 170), size.x, size.y);
            const std::vector<Hit> hits =
                cast_columns(camera, [&](vec2 ray) { return cast_ray(map, camera.position, ray); });

            Image plain(size.x, size.y);
            Image fast(size.x, size.y);
            draw_view(plain, camera, hits, atlas);
            draw_sprites(plain, camera, hits, sprites, pictures);
            draw_view_by_rows(fast, camera, hits, PackedAtlas(atlas), sprites,
                              PackedAtlas(pictures));
            ASSERT_EQ(count_differing(fast, plain), 0);
        }
    });
}

TEST(FastRays, HaveTheReferenceFrameOfStage16) {
    EXPECT_EQ(Workspace().run({"castmarch", "compare", "44", "16"}).status, 0);
}

}  // namespace
