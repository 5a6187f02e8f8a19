// tests/nrrd_files.cpp and tests/scan_formats.cpp have the file formats.
#include "helpers/bytes.hpp"
#include "helpers/dice.hpp"
#include "helpers/run.hpp"
#include "io/scan_cleaning.hpp"
#include "march/threshold.hpp"

namespace {

TEST(Level, LiesMidwayBetweenTwoMaterials) {
    EXPECT_NEAR(choose_level({{7, 1, 1}, {-1000, -990, -1010, -1000, 0, missing, INFINITY}}), -500,
                5);
    EXPECT_EQ(choose_level({{2, 1, 1}, {7, 7}}), 7);
}

const ivec3 size(40, 40, 24);

float from_axis(vec3 point) {
    return distance(vec2(point), vec2(19.5f));
}

// Rises from 0 to 1 over the three samples round a ball's surface.
float in_ball(vec3 point, float radius) {
    return std::clamp((radius - distance(point, {19.5f, 19.5f, 11.5f})) / 3 + 0.5f, 0.0f, 1.0f);
}

Outcome scanned(const Volume& volume, Arguments words = {}) {
    const Workspace workspace;
    words.insert(words.begin(),
                 {"scans", "--size", "8x4", "--stats", "--volume",
                  workspace.write("a_40x40x24_float32.raw", bytes_of(volume.values))});
    return workspace.run(words);
}

TEST(Level, IgnoresPaddingAndMetal) {
    Dice dice;
    for (const auto& [padding, air] :
         {std::pair(-3024, -1000), {-32768, -1000}, {-2000, 24}, {0, 3000}}) {
        const Volume volume =
            sample_volume(size, [&, outside = padding, empty = air](vec3 point) -> float {
                if (from_axis(point) > 20) return outside;
                if (in_ball(point, 2) > 0.5f) return 30000;
                return std::round(empty + 1000 * in_ball(point, 10)) + dice.whole(-9, 9);
            });
        EXPECT_NEAR(printed(scanned(volume), "level"), air + 500, 120) << padding;
    }
}

TEST(Level, EnclosesEveryLabel) {
    const auto labelled = [](const std::array<float, 4>& labels) {
        return sample_volume(size, [&](vec3 point) {
            const ivec3 cell = ivec3(point) / 5;
            return cell.x % 2 == 1 && cell.y == 2 && cell.z == 2 ? labels[cell.x / 2] : 0;
        });
    };
    const double triangles = printed(scanned(labelled({1, 1, 1, 1})), "triangles");
    for (const std::array<float, 4>& labels :
         {std::array<float, 4>{1, 2, 3, 4}, {0.994f, 41, 1035, 2035}, {255, 255, 255, 255}}) {
        EXPECT_EQ(printed(scanned(labelled(labels)), "triangles"), triangles);
    }
    EXPECT_LT(printed(scanned(labelled({1, 2, 3, 4}), {"--iso", "3.5"}), "triangles"),
              triangles / 3);
}

TEST(Level, OfABlurredOrMaskedShapeIsHalfwayUp) {
    const Volume blurred =
        sample_volume(size, [](vec3 point) { return std::round(255 * in_ball(point, 9)); });
    EXPECT_FALSE(looks_like_labels(blurred));
    EXPECT_NEAR(printed(scanned(blurred), "level"), 127, 25);
}

TEST(Scans, MayBeInsideWhereTheyAreLow) {
    const auto distances = [](float sign) {
        return sample_volume(size,
                             [=](vec3 point) { return sign * (distance(point, vec3(11.3f)) - 9); });
    };
    EXPECT_NE(scanned(distances(1), {"--iso", "0"}).output.find("--inside below"),
              std::string::npos);
    const Outcome below = scanned(distances(1), {"--iso", "-2", "--inside", "below"});
    EXPECT_EQ(below.output.find("border"), std::string::npos);
    EXPECT_EQ(printed(below, "level"), -2);
    EXPECT_EQ(printed(below, "triangles"),
              printed(scanned(distances(-1), {"--iso", "2"}), "triangles"));
}

TEST(Scans, OfBareSamplesMustFitTheirName) {
    const Workspace workspace;
    for (const auto& [name, cause] : {std::pair("a.raw", "name it like"),
                                      {"a_2x2x2_uint8.raw", "2 times"},
                                      {"a_4x2x2_uint16.raw", "truncated"}}) {
        EXPECT_TRUE(is_refusal(
            workspace.run({"scans", "--volume", workspace.write(name, std::string(16, 'x'))}),
            cause));
    }
}

}  // namespace
