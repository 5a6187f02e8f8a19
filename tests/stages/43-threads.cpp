#include "support/run.hpp"

TEST(Threads, DrawTheFrameOfStage16) {
    const Workspace workspace;
    const Image plain = workspace.frame({"16-doors", "--size", "321x200", "--frames", "1"});
    for (const char* threads : {"1", "2", "7"}) {
        EXPECT_EQ(count_differing(workspace.frame({"43-threads", "--size", "321x200", "--frames",
                                                   "1", "--threads", threads}),
                                  plain),
                  0);
    }
}
