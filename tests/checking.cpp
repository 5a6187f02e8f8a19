// `check` and `grade`. `./course refresh --exercises` tries every known mistake.
#include <algorithm>

#include "castmarch/check/cases.hpp"
#include "castmarch/check/grade.hpp"
#include "castmarch/check/task.hpp"
#include "castmarch/project.hpp"
#include "helpers/run.hpp"
#include "io/text.hpp"

namespace {

const Course course;

struct Checking : testing::Test, Workspace {
    // Makes the folder, and fills in the function if there is a body for it.
    std::string hand_in(const std::string& folder, const std::string& name,
                        const std::vector<std::string>& body, const std::string& top = "") const {
        const Task task = task_of(course, course.stage(name));
        EXPECT_EQ(run({"castmarch", "exercise", name, "--out", (path / folder).string()}).status,
                  0);
        if (!body.empty())
            write(folder + "/" + project_path(task.file), top + with_body(course, task, body));
        return folder;
    }

    std::vector<std::string> solution(const std::string& stage, const std::string& name) const {
        const std::vector<Solution> all = solutions_of(course.stage(stage));
        return std::ranges::find(all, name, &Solution::name)->body;
    }

    testing::AssertionResult says(const std::string& folder, int status,
                                  const std::vector<std::string>& parts) const {
        const Outcome outcome = run({"castmarch", "check", folder});
        const auto is_said = [&](const std::string& part) {
            return outcome.output.find(part) != std::string::npos;
        };
        if (outcome.status == status && std::ranges::all_of(parts, is_said))
            return testing::AssertionSuccess();
        return testing::AssertionFailure() << "status " << outcome.status << ": " << outcome.output;
    }
};

TEST_F(Checking, NamesTheFirstFailingCaseAndTheMistake) {
    EXPECT_TRUE(says(hand_in("a", "gradient", {}), 1,
                     {"stage: gradient\nverdict: untouched\npassed: no\n"}));
    EXPECT_TRUE(says(hand_in("b", "gradient", solution("gradient", "swapped-axes")), 1,
                     {"case: pixel (1, 0) of a picture 4 wide and 4 high\nexpected: (0, 63, "
                      "0)\ngot: (63, 0, 0)\nmistake: swapped-axes\n",
                      "advice: Red and green"}));
    EXPECT_TRUE(says(hand_in("c", "gradient", {"return nonsense;"}), 1,
                     {"c/main.cpp:16:", "verdict: build-failed"}));
    EXPECT_TRUE(is_refusal(run({"castmarch", "check", "."}), "stage.txt"));
}

TEST_F(Checking, JudgesTheTasksFileAsItIsNowAndNoOther) {
    hand_in("a", "ray", solution("ray", "adds-up"));
    write("a/main.cpp", "int main() {}");
    fs::last_write_time(path / "a/cast.hpp",
                        fs::file_time_type::clock::now() - std::chrono::hours(9999));
    EXPECT_TRUE(says("a", 0, {"note: main.cpp was edited too", "passed: yes"}));
}

TEST_F(Checking, IsNotFooledByAProgramThatWritesTheFrameItself) {
    const std::string copy =
        "#include <fstream>\n#include <cstdlib>\nint copied = (std::ofstream(\"frame.ppm\") << "
        "std::ifstream(\"" +
        course.stage("gradient").reference().generic_string() + "\").rdbuf(), std::exit(0), 0);\n";
    EXPECT_TRUE(says(hand_in("a", "gradient", {"return {};"}, copy), 1,
                     {"got: an early end", "passed: no"}));
}

#ifdef __linux__
TEST_F(Checking, GivesTheLineOfACrashOrAHang) {
    EXPECT_TRUE(says(hand_in("a", "gradient",
                             {"std::vector<Color> pixels(width * height);",
                              "pixels[width * height] = 0;", "return pixels;"}),
                     1, {"got: a crash\nline: main.cpp:17\n", "verdict: run-failed"}));
    EXPECT_TRUE(says(
        hand_in("b", "gradient", {"for (volatile int x = 0; x < width;) x = 0;", "return {};"}), 1,
        {"got: a hang\nline: main.cpp:16\n"}));
}
#endif

TEST_F(Checking, TakesAFolderOfTheLastReleaseOrSaysWhatToDo) {
    // There, the file was a draft, and stage.txt had one line.
    write("old/stage.txt", "08-fisheye\r\n");
    write("old/camera.hpp", read_file(course.root / "common/raycast/camera.hpp"));
    EXPECT_TRUE(says("old", 0, {"verdict: identical"}));
    write("old/stage.txt", "12-refactor\n");
    EXPECT_TRUE(is_refusal(run({"castmarch", "check", "old"}), "castmarch exercise refactor"));
}

TEST_F(Checking, WantsAChangeInAnOpenEndedExercise) {
    EXPECT_TRUE(says(hand_in("a", "refactor", {}), 1, {"verdict: untouched"}));
    write("a/mine.hpp", "// a helper\n");
    write("a/main.cpp", "#include \"mine.hpp\"\n" + read_file(path / "a/main.cpp"));
    EXPECT_TRUE(says("a", 0, {"passed: yes"}));
}

TEST(Exercises, WithCasesKnowThreeMistakesAndAnotherSolution) {
    int count = 0;
    for (const StageFolder& stage : course.stages) {
        if (cases_of(stage).empty()) continue;
        const std::vector<Solution> solutions = solutions_of(stage);
        EXPECT_GE(std::ranges::count(solutions, false, &Solution::is_right), 3) << stage.name;
        EXPECT_GE(std::ranges::count(solutions, true, &Solution::is_right), 1) << stage.name;
        for (const Solution& solution : solutions)
            EXPECT_EQ(solution.advice.empty(), solution.is_right) << solution.name;
        ++count;
    }
    EXPECT_GE(count, 15);
}

TEST(Cells, StayText) {
    EXPECT_EQ(csv_text("Ann \"A\",\nB"), R"("Ann ""A"", B")");
    for (const std::string live : {"=1+1", " @SUM(A1)", "-x", "+x", "007", "1-2", "(0, 63, 0)"})
        EXPECT_EQ(csv_text(live), "\"'" + live + "\"");
}

TEST_F(Checking, GradesEachFolderInItsOwnRow) {
    hand_in("=right", "gradient", solution("gradient", "one-loop"));
    hand_in("other", "refactor", {});
    hand_in("link", "gradient", {});
    fs::remove(path / "link/main.cpp");
    fs::create_symlink(course.stage("gradient").main(), path / "link/main.cpp");
    const Outcome outcome =
        run({"castmarch", "grade", "gradient", "--trust", "=right", "other", "link", "missing"});
    const std::vector<std::string> rows = split_lines(outcome.output);
    ASSERT_EQ(rows.size(), 5U) << outcome.output;
    EXPECT_TRUE(rows[1].starts_with(R"("'=right","yes",)")) << rows[1];
    EXPECT_TRUE(rows[2].starts_with(R"("other","no","wrong-stage",0,)")) << rows[2];
    EXPECT_NE(rows[3].find("leaves the folder"), std::string::npos) << rows[3];
    EXPECT_TRUE(rows[4].starts_with(R"("missing","no","unreadable")")) << rows[4];
}

}  // namespace
