// B's transparent pixels ask for nothing, and A's are a mistake.
#include "castmarch/compare/judge.hpp"
#include "helpers/run.hpp"
#include "io/image_file.hpp"

namespace {

const Course course;

template <typename Pixel>
Image drawn(Pixel pixel) {
    Image image(64, 48);
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x) image.at(x, y) = pixel(x, y);
    }
    return image;
}

Color scene(int x, int y) {
    return rgb(20 + x * 3, 20 + y * 4, 20 + (x * x + 7 * y) % 200);
}

const Image target = drawn([](int x, int y) { return x > 8 && y < 22 ? scene(x, y) : 0; });

template <typename Pixel>
std::string verdict_on(Pixel pixel) {
    return judge(course, drawn(pixel), target).verdict.name;
}

TEST(TransparentTarget, CountsOnlyItsOpaquePixels) {
    EXPECT_EQ(verdict_on(scene), "identical");
    EXPECT_EQ(judge(course, target, target).verdict.name, "identical");
    const Difference off_by_1 =
        measure(drawn([](int x, int y) { return scene(x, y) + 0x010101; }), target);
    EXPECT_EQ(off_by_1.pixels_beyond(0), 55 * 22);
    EXPECT_NEAR(off_by_1.psnr(), 48.13, 0.01);
    EXPECT_EQ(off_by_1.first, ivec2(9, 0));
}

TEST(TransparentTarget, StillHasMistakesNamed) {
    const Color black = rgb(0, 0, 0);
    EXPECT_EQ(verdict_on([&](int, int) { return black; }), "blank");
    EXPECT_EQ(verdict_on([](int x, int y) { return scene(x, 47 - y); }), "flipped-vertically");
    EXPECT_EQ(verdict_on([](int x, int y) { return scene(63 - x, y); }), "flipped-horizontally");
    EXPECT_EQ(verdict_on([](int x, int y) { return scene(x + 1, y); }), "shifted");
    EXPECT_EQ(verdict_on([](int x, int y) { return scene((x + y) % 64, y + (x + y) / 64); }),
              "row-stride");
    EXPECT_EQ(verdict_on([](int x, int y) {
                  return rgb(blue(scene(x, y)), green(scene(x, y)), red(scene(x, y)));
              }),
              "channels-swapped");
    EXPECT_EQ(verdict_on([&](int x, int y) { return x == 30 ? black : scene(x, y); }), "cracks");
    EXPECT_EQ(verdict_on([](int x, int y) { return scene(x, y) >> 1 & 0x7F7F7F7F; }),
              "transparent");
    EXPECT_EQ(verdict_on([&](int x, int y) { return black | (scene(x, y) >> 1 & 0x7F7F7F); }),
              "darker");
    EXPECT_EQ(verdict_on([](int x, int y) { return scene(y, x % 48); }), "different");
}

TEST(TransparentFrame, FailsAgainstAnOpaqueOne) {
    const Workspace folder;
    Image a = drawn(scene);
    folder.write("b.png", encode_png(a));
    a.at(5, 7) &= 0xFFFFFF;
    folder.write("a.png", encode_png(a));
    const Outcome result = folder.run({"castmarch", "compare", "a.png", "b.png", "--out", "c.png"});
    EXPECT_EQ(result.status, 1);
    EXPECT_TRUE(result.output.starts_with("verdict: transparent\n")) << result.output;
    EXPECT_NE(result.output.find("pixel 5,7"), std::string::npos);
    EXPECT_EQ(printed(result, "differing_pixels"), 1);
    EXPECT_EQ(folder.run({"castmarch", "compare", "b.png", "a.png"}).status, 0);
}

}  // namespace
