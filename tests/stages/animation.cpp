#include "helpers/run.hpp"
#include "io/frame_folder.hpp"
#include "io/image_file.hpp"

TEST(Animation, AFrameDoesNotDependOnTheOneBefore) {
    const Workspace workspace;
    const Image still =
        workspace.frame({"animation", "--size", "160x80", "--pose", "3.5,12.5,0", "--frames", "4"});
    EXPECT_EQ(count_differing(still, load_image(numbered_frame(workspace.path / "shown", 0))), 0);
    const Image last = load_image(numbered_frame(workspace.path / "shown", 3));
    const Image alone = workspace.frame(
        {"animation", "--size", "160x80", "--pose", "3.5,12.5,270", "--frames", "1"});
    EXPECT_EQ(count_differing(last, alone), 0);
    EXPECT_GT(count_differing(last, still), 0);
}

TEST(Animation, RemovesItsOldFramesAndNothingElse) {
    const Workspace workspace;
    workspace.frame({"animation", "--size", "4x2", "--frames", "360"});
    const std::string notes = workspace.write("shown/frames/00040.ppm.txt", "mine");
    const std::string picture = workspace.write("shown/frames/40.ppm", "mine");
    workspace.frame({"animation", "--size", "4x2"});
    EXPECT_EQ(numbered_frames(workspace.path / "shown").size(), 36U);
    EXPECT_TRUE(fs::exists(notes) && fs::exists(picture));
}
