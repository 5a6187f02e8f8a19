#include "support/run.hpp"

TEST(Refactor, ChangesNoPixel) {
    const Workspace workspace;
    for (const char* pose : {"2.05,12.15,-6", "13.2,2.7,141"}) {
        EXPECT_EQ(count_differing(
                      workspace.frame({"11-textured-walls", "--size", "321x200", "--pose", pose}),
                      workspace.frame(
                          {"12-refactor", "--size", "321x200", "--pose", pose, "--frames", "1"})),
                  0);
    }
    EXPECT_EQ(read_file(course_folder() / "stages/11-textured-walls/frame.png"),
              read_file(course_folder() / "stages/12-refactor/frame.png"));
}

TEST(Diff, ShowsAPromotedDraftAsAMove) {
    const Outcome outcome = Workspace().run({"castmarch", "diff", "refactor"});
    EXPECT_NE(outcome.output.find("moved unchanged: stages/11-textured-walls/camera.hpp"),
              std::string::npos);
    EXPECT_EQ(outcome.output, Workspace().run({"castmarch", "diff", "11", "12"}).output);
}
