#include "helpers/run.hpp"

TEST(Gradient, HasTheClassicBytes) {
    const Workspace workspace;
    ASSERT_EQ(workspace.run({"castmarch", "run", "gradient", "--out", "here"}).status, 0);
    EXPECT_TRUE(fs::exists(workspace.path / "here/frame.png"));
    ASSERT_EQ(workspace.run({"gradient"}).status, 0);
    EXPECT_EQ(read_file(workspace.path / "frame.ppm"),
              read_file(workspace.path / "here/frame.ppm"));

    const fs::path sum = workspace.path / "sum";
    ASSERT_EQ(run_command({{"cmake", "-E", "sha256sum", "frame.ppm"}, workspace.path, sum}), 0);
    EXPECT_EQ(read_file(sum).substr(0, 16), "df667b4967e4402c");
}
