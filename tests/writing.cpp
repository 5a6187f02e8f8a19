// When writing goes wrong, the old file stays and no part of the new one does.
#include <csignal>

#include "io/interrupt.hpp"
#include "support/run.hpp"

namespace {

std::ptrdiff_t count_files(const fs::path& folder) {
    return std::distance(fs::directory_iterator(folder), {});
}

TEST(Writing, OverAFolderLeavesNothingBehind) {
    const Workspace workspace;
    make_folder(workspace.path / "taken");
    EXPECT_THROW(write_file(workspace.path / "taken", "x"), BadInput);
    EXPECT_EQ(count_files(workspace.path), 1);
}

#ifndef _WIN32
// A limit on the size of files stands in for a full disk.
TEST(Writing, OnAFullDiskKeepsTheOldFrame) {
    const Workspace workspace;
    const std::string old = workspace.write("frame.ppm", "the old frame");
    const fs::path log = workspace.scratch.path / "log";
    const int status = run_command(
        {{"sh", "-c", "ulimit -f 100; exec \"$0\" --out .", program_of("02-map").string()},
         workspace.path,
         log});
    EXPECT_TRUE(is_refusal({status, read_file(log)}, "frame.ppm: cannot be written"));
    EXPECT_EQ(read_file(old), "the old frame");
    EXPECT_EQ(count_files(workspace.path), 1);
}

void write_despite(int signal, const fs::path& file) {
    std::signal(signal, SIG_DFL);
    const HeldInterrupts held;
    std::raise(signal);
    write_file(file, "whole");
}

TEST(Writing, IsFinishedBeforeAnInterruptEndsTheProgram) {
    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
        const Workspace workspace;
        EXPECT_EXIT(write_despite(signal, workspace.path / "a"), testing::KilledBySignal(signal),
                    "");
        EXPECT_EQ(read_file(workspace.path / "a"), "whole");
        EXPECT_EQ(count_files(workspace.path), 1);
    }
}
#endif

}  // namespace
