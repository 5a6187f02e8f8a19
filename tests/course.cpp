// What must hold for every stage, and for the castmarch command.
#include <algorithm>
#include <regex>
#include <set>

#include "castmarch/lesson.hpp"
#include "castmarch/line_diff.hpp"
#include "castmarch/refresh.hpp"
#include "castmarch/sources.hpp"
#include "io/image_file.hpp"
#include "io/text.hpp"
#include "support/run.hpp"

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

// A lesson introduces a taught file of common/ by linking to it.
TEST(Stages, IncludeNoFileOfALaterOne) {
    std::string taught_so_far;
    for (const StageFolder& stage : course.stages) {
        taught_so_far += join_lines(read_lesson(stage).prose);
        for (const fs::path& file : sources_of(course, stage)) {
            const bool own_draft = file.parent_path().filename() == stage.name;
            const bool introduced =
                taught_so_far.find("../../" + file.generic_string()) != std::string::npos;
            EXPECT_TRUE(!is_taught(file) || own_draft || introduced)
                << stage.name << " includes " << file;
        }
    }
}

TEST(Stages, KeepTheLayersApart) {
    const std::map<std::string, std::set<std::string>> may_include = {
        {"geometry", {"image"}},
        {"image", {"geometry"}},
        {"raycast", {"geometry", "image"}},
        {"raster", {"geometry", "image"}},
        {"march", {"geometry", "image"}}};
    for (const auto& entry : fs::recursive_directory_iterator(course.root / "common")) {
        const std::string layer = entry.path().parent_path().filename().string();
        if (!may_include.contains(layer)) continue;
        for (const fs::path& file :
             includes_of(course, entry.path().lexically_relative(course.root))) {
            const std::string other = file.parent_path().filename().string();
            EXPECT_TRUE(other == layer || may_include.at(layer).contains(other))
                << entry.path() << " includes " << file;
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
    for (const char* name : {"1", "01", "gradient", "01-gradient"}) {
        EXPECT_EQ(workspace.run({"castmarch", "list", name}).output, lines[0] + "\n");
    }
    EXPECT_TRUE(is_refusal(workspace.run({"castmarch", "run", "teapot"}), "no stage 'teapot'"));
    EXPECT_TRUE(is_refusal(workspace.run({"castmarch", "run"}), "STAGE"));
    EXPECT_TRUE(is_refusal(workspace.run({"castmarch", "dance"}), "dance"));
}

TEST(Diff, IsAUnifiedDiff) {
    const auto marked =
        mark_lines({"a", "b", "c", "d", "e", "f"}, {"a", "b", "c", "d", "E", "f", "g"});
    EXPECT_EQ(unified_hunks(marked), "@@ -2,5 +2,6 @@\n b\n c\n d\n-e\n+E\n f\n+g\n");
    EXPECT_EQ(unified_hunks(mark_lines({}, {"a"})), "@@ -0,0 +1,1 @@\n+a\n");
}

}  // namespace
