#include <gtest/gtest.h>

#include "cast.hpp"
#include "helpers/maps.hpp"
#include "view.hpp"

namespace {

// Each texel's colour says where it is.
Atlas numbered_tile() {
    Image tile(8, 8);
    for (int i = 0; i < 64; ++i) tile.pixels[i] = rgb(i % 8, i / 8, 200);
    return {{tile}};
}

// At 90 degrees and half a cell away, the face fills the view exactly.
TEST(TexturedWalls, ShowTheTileUnmirroredAndInItsOwnColoursOnAllFourFaces) {
    const Atlas atlas = numbered_tile();
    for (const float heading : {0.0f, 90.0f, 180.0f, 270.0f}) {
        const Camera camera = make_camera({{1.5f, 1.5f}, heading}, 90, 8, 8);
        Image view(8, 8);
        for (int column = 0; column < 8; ++column) {
            const Hit hit =
                cast_ray(walled(3, 3), camera.position, ray_through_column(camera, column), 0.001f);
            draw_wall_column(view, camera, column, hit, atlas);
        }
        EXPECT_EQ(view.pixels, atlas.tile(0).pixels) << heading;
    }
}

TEST(TexturedWalls, ShowTheTilesMiddleToANoseAgainstThem) {
    const Camera camera = make_camera({}, 60, 100, 100);
    for (const float distance : {0.1f, 1e-9f, 0.0f}) {
        Image view(1, 100);
        draw_wall_column(view, camera, 0, {distance, 0, {}, {}, 0}, numbered_tile());
        for (int row = 0; row < 100; ++row) EXPECT_EQ(green(view.at(0, row)), row < 50 ? 3 : 4);
    }
}

}  // namespace
