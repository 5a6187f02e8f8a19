#include "raster/triplanar.hpp"
#include "helpers/run.hpp"

TEST(Triplanar, ChangesDownAnUprightWallAndKeepsBrightness) {
    Image bands(1, 2, rgb(255, 255, 255));
    bands.at(0, 1) = rgb(0, 0, 0);
    for (const vec3 normal : {vec3(1, 0, 0), {0, 0, -1}, {0.6f, 0, 0.8f}}) {
        EXPECT_NEAR(triplanar(bands, {0.1f, 0.75f, 0.1f}, normal).r, 1, 1e-5);
        EXPECT_NEAR(triplanar(bands, {0.1f, 0.25f, 0.1f}, normal).r, 0, 1e-5);
    }
    EXPECT_NEAR(triplanar(bands, {0.1f, 0.75f, 0.1f}, vec3(0)).r, 1, 1e-5);
}

TEST(Triplanar, MakesAClosedCaveOfAnyMap) {
    const Workspace workspace;
    for (const std::string& map : {std::string("."), "#" + std::string(3000, '.')}) {
        const Outcome outcome = workspace.run(
            {"triplanar", "--size", "16x8", "--stats", "--map", workspace.write("a.txt", map)});
        EXPECT_GT(printed(outcome, "triangles"), 0);
        EXPECT_EQ(printed(outcome, "open_edges"), 0);
    }
}
