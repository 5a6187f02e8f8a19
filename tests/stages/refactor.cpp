#include "helpers/run.hpp"

TEST(Refactor, ChangesNoPixel) {
    const Workspace workspace;
    for (const char* pose : {"2.05,12.15,-6", "13.2,2.7,141"}) {
        EXPECT_EQ(count_differing(
                      workspace.frame({"textured-walls", "--size", "321x200", "--pose", pose}),
                      workspace.frame(
                          {"refactor", "--size", "321x200", "--pose", pose, "--frames", "1"})),
                  0);
    }
    EXPECT_EQ(read_file(Course().stage("textured-walls").reference()),
              read_file(Course().stage("refactor").reference()));
}
