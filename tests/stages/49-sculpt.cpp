#include "49-sculpt/body.hpp"
#include "io/world_file.hpp"
#include "support/dice.hpp"
#include "support/run.hpp"

namespace {

// It runs and jumps at random, while the ground is dug away under it and built up around it.
TEST(Sculpt, ThePlayerNeverFallsThroughOrStaysInRock) {
    Dice dice;
    Land land{{1}};
    Body body{{24, 100, 40}, {0, 0}};
    for (int tick = 0; tick < 600; ++tick) {
        land.stream(body.feet, tick == 0 ? 36 : 0);
        if (tick > 250 && tick % 25 == 0) {
            land.rebuild_around(land.sculpture.strokes.emplace_back(
                Stroke{body.feet, dice.whole(1, 4), dice.whole(0, 3) == 0, dice.whole(0, 1) == 0}));
        }
        move(body, land,
             {tick < 250 ? 0 : static_cast<std::uint32_t>(dice.whole(0, 1023)) | 1,
              0,
              {dice.whole(-90, 90), 0}});
        ASSERT_GT(body.feet.y, 0);
        ASSERT_FALSE(land.is_rock(body.feet) || land.is_rock(body.eye()));
        ASSERT_TRUE(tick != 249 || land.is_rock(body.feet - vec3(0, 0.2f, 0)))
            << "it should have landed";
    }
}

const std::string first_version =
    "castmarch-world 1\nseed 7\nplayer 3 9 -4\ndig blob -1 5 2 3\nbuild block 10 6 0 1\nend\n";

TEST(SavedWorlds, OfVersion1LoadWholeAndSaveTheSame) {
    const Workspace workspace;
    const std::string file = workspace.write("w.txt", first_version);
    const SavedWorld world = load_world(file);
    EXPECT_EQ(world.sculpture.seed, 7U);
    EXPECT_EQ(world.feet, ivec3(3, 9, -4));
    EXPECT_EQ(world.sculpture.strokes,
              (std::vector<Stroke>{{{-1, 5, 2}, 3, false, false}, {{10, 6, 0}, 1, true, true}}));
    save_world(file, world);
    EXPECT_EQ(read_file(file), first_version);
}

TEST(SavedWorlds, AreRefusedAndLeftAloneWhenDamaged) {
    const Workspace workspace;
    for (std::size_t length = 0; length + 1 < first_version.size(); ++length) {
        EXPECT_THROW(load_world(workspace.write("w.txt", first_version.substr(0, length))),
                     BadInput);
    }
    const std::string before = read_file(workspace.path / "w.txt");
    EXPECT_TRUE(
        is_refusal(workspace.run({"49-sculpt", "--world", "w.txt", "--out", "."}), "w.txt"));
    EXPECT_EQ(read_file(workspace.path / "w.txt"), before);
}

TEST(SavedWorlds, RefuseAWordTooManyRatherThanDropIt) {
    const Workspace workspace;
    for (const std::string lines :
         {"seed 1,000\nplayer 1 2 3", "seed 1\nplayer 1,5 2 3", "player 1 2 3\nseed 1"}) {
        EXPECT_THROW(load_world(workspace.write("w.txt", "castmarch-world 1\n" + lines + "\nend")),
                     BadInput)
            << lines;
    }
    EXPECT_EQ(load_world(
                  workspace.write(
                      "w.txt", "CASTMARCH-WORLD;1;;\r\nSeed;7;;\r\n;;;\r\nplayer;3;9;-4\r\nend;;;"))
                  .feet,
              ivec3(3, 9, -4));
}

TEST(SavedWorlds, SurviveAFailedSave) {
    const Workspace workspace;
    const std::string file = workspace.write("w.txt", first_version);
    make_folder(workspace.path / "w.txt.castmarch-part/blocked");
    EXPECT_THROW(save_world(file, {{1}, {}}), BadInput);
    EXPECT_EQ(read_file(file), first_version);
}

TEST(Sculpt, AReplayStartsFromTheSavedWorldAndLeavesItAlone) {
    const Workspace workspace;
    const std::string file = workspace.write("w.txt", first_version);
    const std::string replay =
        workspace.write("r.txt", "castmarch-replay 1\n1 look 0 300\n1 f\n1 g\n1 z\nend");
    const Outcome outcome = workspace.run({"49-sculpt", "--world", file, "--size", "8x4",
                                           "--frames", "1", "--stats", "--replay", replay});
    EXPECT_EQ(printed(outcome, "strokes"), 3);
    EXPECT_EQ(read_file(file), first_version);
}

}  // namespace
