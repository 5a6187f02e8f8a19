#include <teem/nrrd.h>

#include "helpers/run.hpp"
#include "io/model_file.hpp"
#include "io/replay_file.hpp"
#include "visit.hpp"

// The tour ends in the throne room, with a click on the lever.
TEST(Explorer, ARecordedTourRaisesTheThrone) {
    const Workspace workspace;
    const auto after = [&](const std::string& replay) {
        return workspace.frame(
            {"explorer", "--size", "96x48", "--frames", "1", "--replay", replay});
    };
    const Image toured = after((course_folder() / "replays/tour.txt").string());
    EXPECT_EQ(count_differing(
                  toured, after(workspace.write(
                              "a.txt", "castmarch-replay 1\n1 2\n1 click at -275 190\n400\nend"))),
              0);

    const Stage stage{};
    Visit visit{choose_offers(stage)[1].open(0)};
    visit.pose();
    const float before = visit.model.back().mesh.positions[0].y;
    for (const Input& input : load_replay((workspace.path / "a.txt").string()).inputs) {
        visit.advance(input);
    }
    EXPECT_NEAR(visit.model.back().mesh.positions[0].y - before, 2.5f, 1e-4);
}

TEST(Explorer, StepsAScansLevelAndExportsIt) {
    const Workspace workspace;
    workspace.write("a.nrrd",
                    "NRRD0004\ntype: int\ndimension: 3\nsizes: 3 1 1\nencoding: text\n\n0 40 0\n");
    const auto length_after = [&](const std::string& keys) {
        workspace.frame({"explorer", "--size", "8x4", "--frames", "1", "--volume", "a.nrrd",
                         "--iso", "20", "--export", "a.stl", "--replay",
                         workspace.write("a.txt", "castmarch-replay 1\n1 " + keys + "\nend")});
        return std::ranges::max(
                   load_model((workspace.path / "a.stl").string()).parts[0].mesh.positions, {},
                   [](vec3 p) { return p.x; })
            .x;
    };
    EXPECT_NEAR(length_after(""), 1.5f, 1e-5);
    EXPECT_NEAR(length_after("g"), 1.475f, 1e-5);
}

TEST(Explorer, TheScreensaverEndsOnAnyInput) {
    const Workspace workspace;
    const auto after = [&](const std::string& lines) {
        return workspace.frame(
            {"explorer", "--screensaver", "--size", "32x16", "--frames", "1", "--replay",
             workspace.write("a.txt", "castmarch-replay 1\n" + lines + "\nend")});
    };
    EXPECT_EQ(count_differing(after("110\n1 other\n50"), after("111")), 0);
}
