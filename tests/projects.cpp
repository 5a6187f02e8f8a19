// Exercises, the generated history and the page. .ci/full builds every one of the first two.
#include "castmarch/page.hpp"
#include "castmarch/project.hpp"
#include "io/text.hpp"
#include "support/run.hpp"

TEST(Exercise, FailsUnsolvedPassesSolvedAndIsNeverOverwritten) {
    const Workspace workspace;
    const std::string main = "exercises/01-gradient/main.cpp";
    const auto check = [&] {
        return workspace.run({"castmarch", "check", "exercises/01-gradient"});
    };
    ASSERT_EQ(workspace.run({"castmarch", "exercise", "1"}).status, 0);
    EXPECT_EQ(read_file(workspace.path / main).find("255 * y"), std::string::npos);
    EXPECT_EQ(check().status, 1);

    workspace.write(main, "my work");
    EXPECT_NE(check().output.find("verdict: build-failed"), std::string::npos);
    EXPECT_TRUE(is_refusal(workspace.run({"castmarch", "exercise", "1"}), "already exists"));
    EXPECT_EQ(read_file(workspace.path / main), "my work");

    workspace.write(main, read_file(course_folder() / "stages/01-gradient/main.cpp"));
    EXPECT_TRUE(check().output.starts_with("verdict: identical"));
    fs::rename(workspace.path / "exercises/01-gradient", workspace.path / "handed in");
    EXPECT_EQ(workspace.run({"castmarch", "check", "handed in"}).status, 0);
    EXPECT_TRUE(is_refusal(workspace.run({"castmarch", "check", "."}), "stage.txt"));
}

TEST(Exercise, PrintsACommandThatAShellReadsBack) {
    const Outcome outcome = Workspace().run({"castmarch", "exercise", "1", "--out", "Jo's R&D"});
    EXPECT_TRUE(outcome.output.ends_with(R"(check 'Jo'\''s R&D')"
                                         "\n"))
        << outcome.output;
}

TEST(Projects, HoldOnlyWhatTheirStageUses) {
    const Course course;
    const Project project = project_of(course, course.stage("ray"));
    for (const char* file : {"main.cpp", "cast.hpp", "frame.png", "diagram.svg", "maps/keep.txt",
                             "common/raycast/map.hpp"}) {
        EXPECT_TRUE(project.contains(file)) << file;
    }
    EXPECT_FALSE(project.contains("textures/walls.png") ||
                 project.contains("common/raycast/camera.hpp"));
}

TEST(Steps, HaveOneTaggedCommitPerStageAndTheSameHashesEachTime) {
    const Workspace workspace;
    const auto log_of = [&](const std::string& folder) {
        EXPECT_EQ(workspace.run({"castmarch", "steps", folder}).status, 0);
        run_command(
            {{"git", "log", "--format=%H %D"}, workspace.path / folder, workspace.path / "log"});
        return split_lines(read_file(workspace.path / "log"));
    };
    const std::vector<std::string> log = log_of("one");
    ASSERT_EQ(log.size(), Course().stages.size());
    EXPECT_TRUE(log.back().ends_with("tag: 01-gradient"));
    EXPECT_EQ(log, log_of("two/"));
}

TEST(Page, KeepsTextFromEndingItsScript) {
    EXPECT_EQ(json_string("</script>\"\\\n"), R"("\u003c/script>\u0022\u005c\u000a")");
}
