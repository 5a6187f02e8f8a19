#include <gtest/gtest.h>

#include "helpers/maps.hpp"
#include "raycast/grid_walk.hpp"
#include "raycast/minimap.hpp"
#include "raycast/view.hpp"

// A wall's foot is on a grid line, so the floor under it is at the very edge of a tile, and at the
// same place along that edge as the wall's own texture.
TEST(Floor, LinesUpWithTheFeetOfWalls) {
    const Map map = walled(6, 5);
    const Camera camera = make_camera({{2.3f, 2.6f}, 25}, 80, 1600, 1600);
    for (int column = 0; column < camera.width; column += 7) {
        const vec2 ray = ray_through_column(camera, column);
        const Hit hit = cast_ray(map, camera.position, ray);
        const int row = wall_rows(camera, hit.distance).end;
        EXPECT_LE(floor_distance(camera, row), hit.distance * 1.0001f);
        EXPECT_GE(floor_distance(camera, row - 1), hit.distance * 0.9999f);

        Image tile(4, 4);
        for (int i = 0; i < 16; ++i) tile.pixels[i] = rgb(i % 4, i / 4, 0);
        const Color texel = floor_texel(tile, camera, ray, floor_distance(camera, row));
        EXPECT_EQ(hit.normal.x != 0 ? red(texel) : green(texel), 3);
    }
}

TEST(Floor, CoversEveryPixelOfAnOpenFieldAtAnOddHeight) {
    const Camera camera = make_camera({{1, 1}, 0}, 60, 9, 5);
    Image view(9, 5, 0);
    const auto cast = [&](vec2 ray) { return cast_ray(open_field(2, 2), camera.position, ray); };
    draw_view(view, camera, cast_columns(camera, cast), {{Image(1, 1)}});
    EXPECT_EQ(std::ranges::count(view.pixels, 0U), 0);
}

TEST(Minimap, ShowsThePartAroundThePlayer) {
    Map map = walled(201, 20);
    map.tiles[150 + 7 * map.width] = 5;
    const MapWindow window = window_around(map, {151.5f, 7.5f});
    EXPECT_EQ(window.corner, ivec2(135, 0));
    EXPECT_EQ(window.map.tile_at({15, 7}), 5);
    EXPECT_EQ(window.map.tiles.size(), 32U * 20);
    EXPECT_EQ(window_around(map, {199.5f, 1.5f}).corner.x, 201 - 32);
}
