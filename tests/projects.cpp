// Exercises as they are handed out, the generated history and the page.
#include "castmarch/page.hpp"
#include "castmarch/project.hpp"
#include "helpers/run.hpp"
#include "io/text.hpp"

TEST(Exercise, LeavesTheAnswerOutAndIsNeverOverwritten) {
    const Workspace workspace;
    const std::string main = "exercises/01-gradient/main.cpp";
    ASSERT_EQ(workspace.run({"castmarch", "exercise", "1"}).status, 0);
    EXPECT_EQ(read_file(workspace.path / main).find("255 * y"), std::string::npos);
    workspace.write(main, "my work");
    EXPECT_TRUE(is_refusal(workspace.run({"castmarch", "exercise", "1"}), "already exists"));
    EXPECT_EQ(read_file(workspace.path / main), "my work");
}

TEST(Exercise, PrintsACommandThatAShellReadsBack) {
    const Outcome outcome = Workspace().run({"castmarch", "exercise", "1", "--out", "Jo's R&D"});
    EXPECT_TRUE(outcome.output.ends_with(R"(check 'Jo'\''s R&D')"
                                         "\n"))
        << outcome.output;
}

TEST(Exercise, OutlivesARenumbering) {
    const Workspace workspace;
    ASSERT_EQ(
        workspace.run({"castmarch", "exercise", "1", "--out", "exercises/77-gradient"}).status, 0);
    EXPECT_TRUE(
        is_refusal(workspace.run({"castmarch", "exercise", "1"}), "77-gradient: already exists"));
    workspace.write("exercises/77-gradient/stage.txt", "77-gradient\n");
    workspace.write("exercises/77-gradient/main.cpp", read_file(Course().stage("gradient").main()));
    EXPECT_EQ(workspace.run({"castmarch", "check", "exercises/77-gradient"}).status, 0);
}

TEST(Projects, HoldOnlyWhatTheirStageUses) {
    const Course course;
    const Project project = project_of(course, course.stage("ray"), "stage");
    for (const char* file : {"main.cpp", "cast.hpp", "frame.png", "diagram.svg", "maps/keep.txt",
                             "common/raycast/map.hpp"}) {
        EXPECT_TRUE(project.contains(file)) << file;
    }
    EXPECT_FALSE(project.contains("textures/walls.png") ||
                 project.contains("common/raycast/camera.hpp"));
}

TEST(Steps, HaveACommitForEachStageWithOnlyWhatItTeaches) {
    const Workspace workspace;
    const auto git = [&](const std::string& folder, Arguments words) {
        words.insert(words.begin(), "git");
        EXPECT_EQ(run_command({words, workspace.path / folder, workspace.path / "log"}), 0);
        return split_lines(read_file(workspace.path / "log"));
    };
    for (const char* folder : {"one", "two/"})
        ASSERT_EQ(workspace.run({"castmarch", "steps", folder}).status, 0);
    EXPECT_EQ(git("one", {"log", "--format=%H %D"}), git("two", {"log", "--format=%H %D"}));

    const Course course;
    EXPECT_EQ(git("one", {"tag"}).size(), course.stages.size());
    for (const StageFolder& stage : course.stages) {
        const std::string tag = stage.numbered();
        for (const std::string& file : git("one", {"diff", "--name-only", tag + "~", tag})) {
            EXPECT_TRUE(file.starts_with("common/") ||
                        (file.find('/') == std::string::npos && file != "CMakeLists.txt"))
                << tag << ": " << file;
        }
        if (const StageFolder* base = course.base_of(stage)) {
            EXPECT_EQ(git("one", {"show", tag + "~:main.cpp"}),
                      split_lines(read_file(base->main())))
                << tag;
            EXPECT_EQ(git("one", {"rev-parse", tag + "~:frame.png"}),
                      git("one", {"rev-parse", base->numbered() + ":frame.png"}));
        }
    }
}

TEST(Page, KeepsTextFromEndingItsScript) {
    EXPECT_EQ(json_string("</script>\"\\\n"), R"("\u003c/script>\u0022\u005c\u000a")");
}
