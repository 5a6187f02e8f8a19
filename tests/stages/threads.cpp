#include "helpers/run.hpp"

TEST(Threads, DrawTheFrameOfStage16) {
    const Workspace workspace;
    const Image plain = workspace.frame({"doors", "--size", "321x200", "--frames", "1"});
    for (const char* threads : {"1", "2", "7"}) {
        EXPECT_EQ(count_differing(workspace.frame({"threads", "--size", "321x200", "--frames", "1",
                                                   "--threads", threads}),
                                  plain),
                  0);
    }
}
