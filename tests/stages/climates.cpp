#include <gtest/gtest.h>

#include "scenes/climates.hpp"
#include "world/billboards.hpp"
#include "world/sky_dome.hpp"

TEST(Dome, ShowsEveryBearingRoundTheZenith) {
    Image quarters(4, 1);
    quarters.pixels = {1, 2, 3, 4};  // from north to east, and on round
    Image image(2, 2);
    draw_dome(image, {{0, 0, 0}, {0, 1, 0}}, quarters);
    EXPECT_EQ(image.pixels, (std::vector<Color>{3, 2, 4, 1}));
}

TEST(Billboards, FaceTheEyeAndHideNothingWhereClear) {
    Image half_clear(2, 1, rgb(9, 9, 9));
    half_clear.at(1, 0) = 0;
    for (const vec3 eye : {vec3(0, 1, 2), {-2, 1, 0}}) {
        Image image(8, 8, 0);
        Canvas canvas{image, {eye, {0, 1, 0}, 90}};
        draw_billboard(canvas, half_clear, vec3(0), 2, vec3(1));
        EXPECT_EQ(std::ranges::count(canvas.nearness, 0.0f), 64 - 8);
        EXPECT_EQ(image.at(3, 4), rgb(9, 9, 9));
    }
}

TEST(Climates, SwapOnlyTexturedForTexturedMaterials) {
    const auto materials = load_materials();
    for (const Climate& climate : climates(1)) {
        for (const auto& [from, to] : climate.swaps) {
            EXPECT_EQ(!materials.at(from).texture, !materials.at(to).texture) << from;
        }
    }
}
