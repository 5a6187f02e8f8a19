#include <gtest/gtest.h>

#include "cast.hpp"
#include "helpers/lesson_number.hpp"
#include "helpers/maps.hpp"
#include "wall_column.hpp"

TEST(CameraPlane, KeepsAnObliqueWallStraight) {
    const Map map = walled(60, 8);
    const Camera camera = make_camera({{20.5f, 3.5f}, -65}, 90, 400, 400);
    const auto top = [&](int column) {
        const Hit hit = cast_ray(map, camera.position, ray_through_column(camera, column), 0.001f);
        return wall_rows(camera, hit.distance).first;
    };
    const int left = top(0);
    const int right = top(399);
    ASSERT_GT(right - left, 20);
    for (int column = 0; column < 400; ++column) {
        EXPECT_NEAR(top(column), left + (right - left) * column / 399.0, 1);
    }
}

TEST(CameraPlane, ShowsAFaceOnCellAsASquare) {
    Map map = walled(9, 9);
    map.tiles[8 + 4 * 9] = 1;
    for (const ivec2 size : {ivec2(512, 512), {321, 200}, {200, 321}, {1920, 400}}) {
        const Camera camera = make_camera({{2.5f, 4.5f}, 0}, 60, size.x, size.y);
        int width = 0;
        for (int column = 0; column < size.x; ++column) {
            width +=
                cast_ray(map, camera.position, ray_through_column(camera, column), 0.002f).tile;
        }
        const Span rows = wall_rows(camera, 5.5f);
        EXPECT_NEAR(rows.end - rows.first, width, 2);
    }
}

TEST(Fisheye, HasTheFocalLengthThatTheLessonWorksOut) {
    const Camera camera = make_camera({{0, 0}, 0}, 60, 512, 512);
    EXPECT_TRUE(lesson_says("fisheye", "half-plane", 256 / camera.focal_length));
    EXPECT_TRUE(lesson_says("fisheye", "focal-length", camera.focal_length));
    EXPECT_FALSE(lesson_says("fisheye", "focal-length", camera.focal_length + 1));
}
