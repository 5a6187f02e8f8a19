#include <gtest/gtest.h>

#include "image/average.hpp"

TEST(Average, TakesEachChannelApart) {
    Image tile(2, 1, rgb(255, 0, 10));
    tile.at(1, 0) = rgb(0, 101, 30);
    EXPECT_EQ(average_color(tile), rgb(127, 50, 20));
}
