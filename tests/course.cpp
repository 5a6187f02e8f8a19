// What must hold for every stage, and for the castmarch command.
#include <algorithm>
#include <regex>

#include "castmarch/edits.hpp"
#include "castmarch/lesson.hpp"
#include "castmarch/line_diff.hpp"
#include "castmarch/refresh.hpp"
#include "castmarch/sources.hpp"
#include "helpers/run.hpp"
#include "io/image_file.hpp"
#include "io/text.hpp"

namespace {

const Course course;

struct EveryStage : testing::TestWithParam<StageFolder> {
    void SetUp() override {
        if (!missing_packages(GetParam()).empty()) {
            GTEST_SKIP() << "needs" << missing_packages(GetParam());
        }
    }
};

TEST_P(EveryStage, DrawsItsReferenceFrameAndFigures) {
    for (const StaleFile& file : stale_pictures(course, GetParam())) {
        ADD_FAILURE() << file.path << " differs";
    }
}

TEST_P(EveryStage, DrawsAtOddSizesFromAnEmptyFolder) {
    if (GetParam().number == 1) return;
    const Workspace workspace;
    for (const std::string size : {"1x1", "81x50", "50x81"}) {
        Arguments words = {GetParam().name, "--size", size};
        if (accepts(GetParam(), "frames")) words.insert(words.end(), {"--frames", "1"});
        const Image frame = workspace.frame(words);
        EXPECT_EQ(std::to_string(frame.width) + "x" + std::to_string(frame.height), size);
        // A frame starts out pure black, which no scene contains.
        EXPECT_EQ(std::ranges::count(frame.pixels, rgb(0, 0, 0)), 0) << size;
    }
}

INSTANTIATE_TEST_SUITE_P(Course, EveryStage, testing::ValuesIn(course.stages),
                         [](const auto& stage) { return stage.param.digits(); });

TEST(Lessons, AreNotStale) {
    for (const StaleFile& file : stale_texts(course)) {
        ADD_FAILURE() << file.path << " is stale: run ./course refresh";
    }
}

TEST(Lessons, HaveEditsThatFitTheirFilesAndNoneInProse) {
    std::size_t count = 0;
    for (const StageFolder& stage : course.stages) {
        count += edits_of(course, stage).size();
        EXPECT_EQ(join_lines(read_lesson(stage).prose).find("`, change `"), std::string::npos)
            << stage.name;
    }
    EXPECT_GT(count, 30U);
}

TEST(Lessons, MarkOnlyNumbersThatTheirStagesTestConfirms) {
    const std::regex mark("<!--=([\\w-]+)-->");
    for (const StageFolder& stage : course.stages) {
        const std::string text = join_lines(read_lesson(stage).prose);
        for (std::sregex_iterator match(text.begin(), text.end(), mark), end; match != end;
             ++match) {
            const std::string test =
                read_file(course.root / "tests/stages" / (stage.name + ".cpp"));
            EXPECT_NE(test.find('"' + match->str(1) + '"'), std::string::npos)
                << stage.name << ": " << match->str(1);
        }
    }
}

TEST(Lessons, LinkOnlyToFilesThatExist) {
    const std::regex link(R"(\]\(([^)#: ]+)[)#])");
    for (const StageFolder& stage : course.stages) {
        for (const std::string& line : read_lesson(stage).prose) {
            for (std::sregex_iterator match(line.begin(), line.end(), link), end; match != end;
                 ++match) {
                EXPECT_TRUE(fs::exists(stage.path / match->str(1)))
                    << stage.name << ": " << match->str(1);
            }
        }
    }
}

TEST(Command, ListsEveryStageAndKnowsEachByFourNames) {
    const Workspace workspace;
    const std::vector<std::string> lines = split_lines(workspace.run({"castmarch", "list"}).output);
    ASSERT_EQ(lines.size(), course.stages.size());
    for (const char* name : {"1", "01", "gradient", "01-gradient", "77-Gradient"}) {
        EXPECT_EQ(workspace.run({"castmarch", "list", name}).output, lines[0] + "\n");
    }
    EXPECT_TRUE(is_refusal(workspace.run({"castmarch", "run", "teapot"}), "no stage 'teapot'"));
    EXPECT_TRUE(is_refusal(workspace.run({"castmarch", "run"}), "STAGE"));
    EXPECT_TRUE(is_refusal(workspace.run({"castmarch", "dance"}), "dance"));
}

TEST(Command, TriesAnEditWithoutTouchingTheCourse) {
    const Workspace workspace;
    const StageFolder& stage = course.stage("ray");
    EXPECT_EQ(workspace.run({"castmarch", "try", "ray"}).output, "edit: long-steps\n");
    EXPECT_TRUE(is_refusal(workspace.run({"castmarch", "try", "ray", "short"}), "lists its edits"));
    const std::string before = read_file(stage.path / "cast.hpp");
    ASSERT_EQ(workspace.run({"castmarch", "try", "ray", "long-steps", "--out", "o"}).status, 0);
    EXPECT_EQ(count_differing(load_image(workspace.path / "o/frame.png"),
                              load_image(stage.path / "try-long-steps.png")),
              0);
    EXPECT_EQ(read_file(stage.path / "cast.hpp"), before);
}

TEST(Diff, ShowsTheDraftThatAStageReplaces) {
    const std::string text = Workspace().run({"castmarch", "diff", "grid-traversal"}).output;
    EXPECT_NE(text.find("/cast.hpp\n+++ /dev/null\n"), std::string::npos);
}

TEST(Diff, ShowsAPromotedDraftAsAChangeToIt) {
    const Outcome outcome = Workspace().run({"castmarch", "diff", "fisheye"});
    EXPECT_NE(outcome.output.find("animation/camera.hpp\n+++ common/raycast/camera.hpp"),
              std::string::npos);
    EXPECT_EQ(outcome.output, Workspace().run({"castmarch", "diff", "7", "8"}).output);
}

TEST(Diff, IsAUnifiedDiff) {
    const auto marked =
        mark_lines({"a", "b", "c", "d", "e", "f"}, {"a", "b", "c", "d", "E", "f", "g"});
    EXPECT_EQ(unified_hunks(marked), "@@ -2,5 +2,6 @@\n b\n c\n d\n-e\n+E\n f\n+g\n");
    EXPECT_EQ(unified_hunks(mark_lines({}, {"a"})), "@@ -0,0 +1,1 @@\n+a\n");
}

}  // namespace
