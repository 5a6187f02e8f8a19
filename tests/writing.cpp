// When writing goes wrong, the old file stays and no part of the new one does.
#include <csignal>

#include "helpers/run.hpp"
#include "io/image_file.hpp"
#include "io/interrupt.hpp"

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

TEST(Writing, SparesInputsByAnyName) {
    const Workspace workspace;
    Image maze(3, 3, rgb(255, 255, 255));
    maze.at(0, 0) = rgb(0, 0, 0);
    const std::string png = workspace.write("in/frame.png", encode_png(maze));
    const std::string ppm = workspace.write("on/frames/00007.ppm", encode_ppm(maze));
    fs::create_symlink(png, workspace.path / "link.png");
    for (const Arguments& words : {Arguments{"map", "--map", "link.png", "--out", "in"},
                                   {"atlas", "--textures", png, "--out", "in/../in"},
                                   {"animation", "--map", ppm, "--out", "on", "--size", "8x4"}}) {
        const Outcome outcome = workspace.run(words);
        EXPECT_EQ(outcome.status, 2);
        EXPECT_NE(outcome.output.find("is the input"), std::string::npos) << outcome.output;
    }
    EXPECT_EQ(read_file(png), encode_png(maze));
    EXPECT_EQ(read_file(ppm), encode_ppm(maze));
}

TEST(Writing, ReplacesOurOwnFramesButNoOtherProgramsPicture) {
    const Workspace workspace;
    const Arguments words = {"map", "--size", "8x4", "--out", "."};
    EXPECT_EQ(workspace.run(words).status, 0);
    for (const char* name : {"frame.ppm", "frame.png"}) {
        fs::remove(workspace.path / name);
        EXPECT_EQ(workspace.run(words).status, 0);
    }
    workspace.write("own/frame.ppm", encode_ppm(Image(3, 3)));
    EXPECT_EQ(workspace.run({"map", "--size", "8x4", "--out", "own"}).status, 0);
    EXPECT_EQ(read_file(workspace.path / "own/frame-1.ppm"), encode_ppm(Image(3, 3)));

    const std::string mine = workspace.write("frame.png", encode_jpeg(Image(2, 2)));
    EXPECT_TRUE(is_refusal(workspace.run(words), "did not write it"));
    EXPECT_EQ(read_file(mine), encode_jpeg(Image(2, 2)));
}

#ifndef _WIN32
// A limit on the size of files stands in for a full disk.
TEST(Writing, OnAFullDiskKeepsTheOldFrame) {
    const Workspace workspace;
    const std::string old = workspace.write("frame.ppm", encode_ppm(Image(1, 1)));
    workspace.write("frame.png", encode_png(Image(1, 1)));
    const fs::path log = workspace.scratch.path / "log";
    const int status = run_command({{"sh", "-c", "ulimit -f 100; exec \"$0\" --out .",
                                     program_of(Course().stage("map")).string()},
                                    workspace.path,
                                    log});
    EXPECT_TRUE(is_refusal({status, read_file(log)}, "frame.ppm: cannot be written"));
    EXPECT_EQ(read_file(old), encode_ppm(Image(1, 1)));
    EXPECT_EQ(count_files(workspace.path), 2);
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
