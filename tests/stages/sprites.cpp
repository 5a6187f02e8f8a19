#include <gtest/gtest.h>

#include "raycast/sprites.hpp"

namespace {

constexpr Color backdrop = rgb(0, 0, 255);

// From the origin along +x. Tile 0 is red, tile 1 green and tile 2 clear.
Image view_of(const std::vector<Sprite>& sprites, float wall_on_the_left = 100) {
    const Camera camera = make_camera({{0, 0}, 0}, 90, 40, 40);
    std::vector<Hit> hits(40, Hit{100, 0, {}, {}, 0});
    for (int column = 0; column < 20; ++column) hits[column].distance = wall_on_the_left;
    Image view(40, 40, backdrop);
    draw_sprites(
        view, camera, hits, sprites,
        {{Image(1, 1, rgb(255, 0, 0)), Image(1, 1, rgb(0, 255, 0)), Image(1, 1, 0xFFFFFF)}});
    return view;
}

int covered(const Image& view) {
    return 1600 - static_cast<int>(std::ranges::count(view.pixels, backdrop));
}

TEST(Sprites, AreHiddenByNearerWallsOnly) {
    EXPECT_EQ(covered(view_of({{{2, 0}, 0}})), 100);
    EXPECT_EQ(covered(view_of({{{2, 0}, 0}}, 2.1f)), 100);
    EXPECT_EQ(covered(view_of({{{2, 0}, 0}}, 1.9f)), 50);
}

TEST(Sprites, HideEachOtherInAnyOrderButNotWhereClear) {
    const Image near_alone = view_of({{{1, 0}, 1}});
    EXPECT_EQ(view_of({{{1, 0}, 1}, {{2, 0}, 0}}).pixels, near_alone.pixels);
    EXPECT_EQ(view_of({{{2, 0}, 0}, {{1, 0}, 1}, {{0.5f, 0}, 2}}).pixels, near_alone.pixels);
}

TEST(Sprites, BehindBesideOrOnThePlayerAreNotDrawn) {
    for (const vec2 position : {vec2(-2, 0), {0, 2}, {0.3f, -4000}, {0, 0}, {1e-9f, 0}}) {
        EXPECT_EQ(covered(view_of({{position, 0}})), 0);
    }
    EXPECT_EQ(view_of({{{2, 1}, 0}}).at(10, 20), backdrop);  // +y is to the right
    EXPECT_NE(view_of({{{2, 1}, 0}}).at(30, 20), backdrop);
}

}  // namespace
