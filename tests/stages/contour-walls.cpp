#include <gtest/gtest.h>

#include "contour_cast.hpp"
#include "helpers/maps.hpp"

// Rays are aimed at the very points where two lines meet, and along the grid.
TEST(ContourWalls, LetNoRaySlipBetweenTwoLines) {
    for (unsigned seed = 0; seed < 20; ++seed) {
        const Map map = walled(10, 9, 0.2f, seed);
        Dice dice{seed};
        Field field{map.width, map.height, {}};
        for (const int tile : map.tiles) {
            field.values.push_back((tile == no_wall ? 0 : 1) + seed % 2 * dice.real(-0.3f, 0.3f));
        }
        const vec2 position = floor(floor_point(map, dice)) + 0.5f;

        std::vector<vec2> rays = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}};
        for (int i = 0; i < 72; ++i) {
            for (const PlacedSegment& line : contour_in_square(field, {i % 9, i / 9}, rock_level)) {
                rays.push_back(line.from + 0.5f - position);
                rays.push_back(normalize(rays.back()));
            }
        }
        for (const vec2 ray : rays) {
            const Hit hit = cast_ray(map, field, position, ray);
            ASSERT_EQ(hit.tile, 0) << seed;
            ASSERT_LE(dot(hit.normal, ray), 1e-5);
            // Had it slipped into the rock, it would have passed the middle of a wall's cell.
            for (float t = 0; t < hit.distance; t += 0.02f / length(ray)) {
                const vec2 point = position + ray * t;
                ASSERT_TRUE(map.is_floor(cell_of(point)) ||
                            distance(fract(point), vec2(0.5f)) > 0.15f)
                    << seed;
            }
        }
    }
}
