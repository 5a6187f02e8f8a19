#include "body.hpp"
#include "helpers/dice.hpp"
#include "helpers/run.hpp"
#include "io/world_file.hpp"
#include "stage/world_keeper.hpp"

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
    const SavedWorld world = load_world(file).world;
    EXPECT_EQ(world.sculpture.seed, 7U);
    EXPECT_EQ(world.feet, ivec3(3, 9, -4));
    EXPECT_EQ(world.sculpture.strokes,
              (std::vector<Stroke>{{{-1, 5, 2}, 3, false, false}, {{10, 6, 0}, 1, true, true}}));
    EXPECT_EQ(text_of(world), first_version);
    EXPECT_EQ(fingerprint_of(world), 1560795618);  // recordings hold it, so it may never change
}

TEST(SavedWorlds, AreRefusedAndLeftAloneWhenDamaged) {
    const Workspace workspace;
    for (std::size_t length = 0; length + 1 < first_version.size(); ++length) {
        EXPECT_THROW(load_world(workspace.write("w.txt", first_version.substr(0, length))),
                     BadInput);
    }
    const std::string before = read_file(workspace.path / "w.txt");
    EXPECT_TRUE(is_refusal(workspace.run({"sculpt", "--world", "w.txt", "--out", "."}), "w.txt"));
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
                  .world.feet,
              ivec3(3, 9, -4));
}

TEST(SavedWorlds, SurviveAFailedSave) {
    const Workspace workspace;
    const std::string file = workspace.write("w.txt", first_version);
    make_folder(workspace.path / "w.txt.castmarch-part/blocked");
    EXPECT_THROW(rewrite_file(file, text_of({{1}, {}})), BadInput);
    EXPECT_EQ(read_file(file), first_version);
}

TEST(Sculpt, AReplayStartsFromTheSavedWorldAndLeavesItAlone) {
    const Workspace workspace;
    const std::string file = workspace.write("w.txt", first_version);
    const std::string replay =
        workspace.write("r.txt", "castmarch-replay 1\n1 look 0 300\n1 f\n1 g\n1 z\nend");
    const Outcome outcome = workspace.run({"sculpt", "--world", file, "--size", "8x4", "--frames",
                                           "1", "--stats", "--replay", replay});
    EXPECT_EQ(printed(outcome, "strokes"), 3);
    EXPECT_EQ(read_file(file), first_version);
}

TEST(SavedWorlds, KeepCommentsAndLineEndsThroughAnEdit) {
    const WorldText old = parse_world("",
                                      "\xEF\xBB\xBF# mine\r\ncastmarch-world 1\r\nseed 7\r\n"
                                      "player 3 9 -4 # home\r\nDIG,BLOB,1,5,2,3\r\ndig blob 9 9 9 "
                                      "1 # the well\r\nend\r\n# bye\r\n");
    SavedWorld world = old.world;
    world.feet.x = 4;
    world.sculpture.strokes.back() = {{1, 2, 3}, 4, true, true};
    EXPECT_EQ(revised(old, world),
              "\xEF\xBB\xBF# mine\r\ncastmarch-world 1\r\nseed 7\r\n"
              "player 4 9 -4 # home\r\nDIG,BLOB,1,5,2,3\r\n# the well\r\nbuild block 1 2 3 "
              "4\r\nend\r\n# bye\r\n");
}

TEST(SavedWorlds, AreNotWrittenWithoutAnEdit) {
    const Workspace workspace;
    const std::string file = workspace.write("w.txt", first_version);
    const auto written = fs::last_write_time(file);
    for (const char* name : {"w.txt", "new.txt"}) {
        workspace.frame({"sculpt", "--size", "8x4", "--world", name});
    }
    EXPECT_EQ(fs::last_write_time(file), written);
    EXPECT_FALSE(fs::exists(workspace.path / "new.txt"));
    EXPECT_TRUE(is_refusal(
        workspace.run({"sculpt", "--world", "new.txt", "--out", "o", "--export", "a.glb"}),
        "does not exist"));
}

Stage window_on(const fs::path& world) {
    Stage stage{};
    stage.options.world = world.string();
    stage.host.has_player = true;
    return stage;
}

TEST(SavedWorlds, AreOpenInOneWindowOnlyAndKeepTheirModeAndLinks) {
    const Workspace workspace;
    const std::string file = workspace.write("w.txt", first_version);
    const fs::perms mode = fs::perms::owner_read | fs::perms::owner_write;
    fs::permissions(file, mode);
    fs::create_symlink("w.txt", workspace.path / "link.txt");
    const Stage stage = window_on(workspace.path / "link.txt");
    {
        WorldKeeper keeper(stage, {});
        EXPECT_TRUE(is_refusal(workspace.run({"sculpt", "--world", "w.txt"}), "another window"));
        keeper.save({{7}, {1, 2, 3}});
        fs::create_hard_link(file, workspace.path / "twin.txt");
        keeper.save({{7}, {4, 5, 6}});
    }
    EXPECT_EQ(load_world((workspace.path / "twin.txt").string()).world.feet, ivec3(4, 5, 6));
    EXPECT_TRUE(fs::is_symlink(workspace.path / "link.txt"));
    EXPECT_EQ(fs::status(file).permissions(), mode);
    EXPECT_EQ(std::distance(fs::directory_iterator(workspace.path), {}), 3);
    EXPECT_EQ(WorldKeeper(stage, {}).start().feet, ivec3(4, 5, 6));
}

TEST(SavedWorlds, AreNotSavedOverAnEditorsChange) {
    const Workspace workspace;
    const Stage stage = window_on(workspace.write("w.txt", first_version));
    WorldKeeper keeper(stage, {});
    workspace.write("w.txt", first_version + "# new\n");
    keeper.save({{7}, {1, 2, 3}});
    EXPECT_NE(keeper.news().find("changed by another program"), std::string::npos);
    EXPECT_EQ(read_file(stage.options.world), first_version + "# new\n");
}

Outcome replayed(const Workspace& workspace, const std::string& text, Arguments more = {}) {
    more.insert(more.begin(), {"sculpt", "--size", "8x4", "--frames", "1", "--stats", "--replay",
                               workspace.write("g.txt", "castmarch-replay " + text + "\nend")});
    return workspace.run(more);
}

TEST(Sculpt, ARecordingFindsItsOwnWorldAndNoOther) {
    const Workspace workspace;
    const std::string recording =
        "2\nworld " + std::to_string(fingerprint_of(parse_world("", first_version).world)) + "\n1";
    EXPECT_TRUE(is_refusal(replayed(workspace, recording), "g.txt.world: is missing"));
    EXPECT_TRUE(is_refusal(replayed(workspace, "1\n1", {"--world", "typo.txt"}), "is missing"));
    workspace.write("g.txt.world", text_of({{7}, {3, 9, -4}}));
    EXPECT_TRUE(is_refusal(replayed(workspace, recording), "is not the world"));
    workspace.write("g.txt.world", "# annotated\n" + first_version);
    EXPECT_EQ(printed(replayed(workspace, recording), "strokes"), 2);
    EXPECT_EQ(printed(replayed(workspace, "1\n1"), "strokes"), 2);
}

TEST(Sculpt, RedoBringsBackWhatWasUndoneUntilTheNextStroke) {
    const Workspace workspace;
    workspace.write("g.txt.world", first_version);
    EXPECT_EQ(printed(replayed(workspace, "2\n1 z\n1\n1 z\n1 y\n1\n1 y\n1\n1 y"), "strokes"), 2);
    EXPECT_EQ(printed(replayed(workspace, "2\n1 z look 0 300\n1\n1 z\n1 f\n1 y"), "strokes"), 1);
}

}  // namespace
