#include "helpers/maps.hpp"
#include "helpers/run.hpp"
#include "map_panel.hpp"

TEST(MapPanel, FitsAnyMapWithSquareCells) {
    for (const ivec2 size : {ivec2(1, 1), {40, 3}, {3, 40}, {2048, 2048}}) {
        Map map = open_field(size.x, size.y);
        std::ranges::fill(map.tiles, 0);
        const MapPanel panel = draw_map(map, 300, 200);
        const ivec2 from = panel.pixel_at({0, 0});
        const ivec2 to = panel.pixel_at(size);
        EXPECT_TRUE(from.x >= 0 && from.y >= 0 && to.x <= 300 && to.y <= 200);
        EXPECT_TRUE(to.x - from.x > 270 || to.y - from.y > 180);
        const auto walls = std::ranges::count(panel.image.pixels, panel.image.at(150, 100));
        EXPECT_NEAR(walls, size.x * size.y * panel.scale * panel.scale, 400);
    }
}

TEST(Options, BadOnesAreRefusedByName) {
    const Workspace workspace;
    workspace.write("taken", "x");
    for (const auto& [option, value] :
         std::vector<std::pair<std::string, std::string>>{{"--size", "0x5"},
                                                          {"--size", "16385x1"},
                                                          {"--size", "big"},
                                                          {"--repeat", "0"},
                                                          {"--map", "gone.txt"},
                                                          {"--out", "taken"}}) {
        EXPECT_TRUE(is_refusal(workspace.run({"map", option, value}), value));
    }
    EXPECT_TRUE(is_refusal(workspace.run({"map", "--pose", "1,1,0"}), "--pose is not an option"));
    EXPECT_EQ(workspace.run({"map", "--help"}).output.find("--pose"), std::string::npos);
    EXPECT_FALSE(fs::exists(workspace.path / "out"));
}
