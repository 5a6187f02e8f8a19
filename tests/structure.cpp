// Where code may stand, what it may include, and how stages are named.
#include <algorithm>
#include <regex>
#include <set>

#include "castmarch/lesson.hpp"
#include "castmarch/recipe.hpp"
#include "castmarch/refresh.hpp"
#include "castmarch/renumber.hpp"
#include "castmarch/sources.hpp"
#include "helpers/run.hpp"

namespace {

const Course course;

std::vector<fs::path> files_in(std::initializer_list<const char*> folders) {
    std::vector<fs::path> files;
    for (const char* folder : folders) {
        for (const auto& entry : fs::recursive_directory_iterator(course.root / folder)) {
            if (entry.is_regular_file() && entry.path().extension() != ".png") {
                files.push_back(entry.path().lexically_relative(course.root));
            }
        }
    }
    return files;
}

// Such as "common/raster" or "stages/08-fisheye".
std::string room_of(const fs::path& file) {
    return (*file.begin() / *std::next(file.begin())).generic_string();
}

// A room may include its own files, and those of a lower floor. Rooms on one floor are strangers.
int floor_of(const std::string& room) {
    static const std::map<std::string, int> floors = {
        {"common/geometry", 0}, {"common/image", 0},    {"common/raycast", 1}, {"common/raster", 1},
        {"common/march", 1},    {"common/window", 1},   {"common/world", 2},   {"common/fast", 3},
        {"support/io", 4},      {"support/overlay", 5}, {"support/scenes", 6}, {"support/stage", 7},
        {"support/host", 8}};
    return room.starts_with("stages/") ? floors.at("support/host") : floors.at(room);
}

TEST(Rooms, IncludeOnlyWhatIsBelowThem) {
    int count = 0;
    for (const fs::path& file : files_in({"common", "support", "stages"})) {
        for (const fs::path& included : includes_of(course, file)) {
            const int own = floor_of(room_of(file));
            const int other = floor_of(room_of(included));
            EXPECT_TRUE(room_of(file) == room_of(included) || other < own || own + other == 0)
                << file << " includes " << included;
            ++count;
        }
    }
    EXPECT_GT(count, 500);
}

TEST(Rooms, OfTaughtCodeAskNothingAboutTheirHost) {
    const std::regex condition("\n#if.*(EMSCRIPTEN|wasm|wasi|SDL|HOST)");
    for (const fs::path& file : files_in({"common", "stages"})) {
        const std::string text = read_file(course.root / file);
        EXPECT_FALSE(std::regex_search(text, condition)) << file;
        const bool is_code = file.extension() == ".cpp" || file.extension() == ".hpp";
        EXPECT_TRUE(!is_code || text.find("SDL_") == std::string::npos ||
                    room_of(file) == "common/window")
            << file;
    }
}

// A lesson introduces a file of common/ by linking to it.
TEST(Stages, IncludeNoFileOfALaterOneAndAllOfCommonIsTaught) {
    std::string taught_so_far;
    std::set<fs::path> used;
    for (const StageFolder& stage : course.stages) {
        taught_so_far += join_lines(read_lesson(stage).prose);
        for (const fs::path& file : sources_of(course, stage)) {
            used.insert(file);
            const bool is_introduced =
                taught_so_far.find("../../" + file.generic_string()) != std::string::npos;
            EXPECT_TRUE(*file.begin() != "common" || is_introduced)
                << stage.name << " includes " << file;
        }
    }
    for (const fs::path& file : files_in({"common"})) EXPECT_TRUE(used.contains(file)) << file;
}

TEST(Stages, KeepNoCopyOfAFileOfCommon) {
    const auto without_includes = [](const fs::path& file) {
        std::vector<std::string> lines = read_lines(course.root / file);
        std::erase_if(lines, [](const std::string& line) { return line.starts_with("#include"); });
        return join_lines(lines);
    };
    std::set<std::string> finished;
    for (const fs::path& file : files_in({"common"})) finished.insert(without_includes(file));
    for (const fs::path& file : files_in({"stages"})) {
        // A file that includes a draft cannot move until that draft has.
        const auto is_draft = [](const fs::path& other) { return *other.begin() == "stages"; };
        if (std::ranges::any_of(includes_of(course, file), is_draft)) continue;
        EXPECT_FALSE(finished.contains(without_includes(file))) << file;
    }
}

// Only a lesson's title has a bare number, and refresh writes that one.
TEST(Stages, AreMentionedByName) {
    const std::regex by_number("[^#] [Ss]tages?\\s\\d\\d\\b");
    for (const fs::path& file :
         files_in({"common", "support", "stages", "docs", "tests/stages", ".ci"})) {
        const std::string text = read_file(course.root / file);
        std::smatch match;
        EXPECT_FALSE(std::regex_search(text, match, by_number)) << file << ": " << match.str();
        if (file.extension() == ".md") continue;
        for (const StageFolder& stage : course.stages) {
            EXPECT_EQ(text.find(stage.numbered()), std::string::npos)
                << file << ": " << stage.numbered();
        }
    }
}

TEST(Stages, AreAllListedAndNumberedByTheirPlace) {
    const std::string list = read_file(course.root / "stages/order.txt");
    for (const StageFolder& stage : course.stages)
        EXPECT_NE(list.find("\n" + stage.name), std::string::npos) << stage.name;
    EXPECT_TRUE(misnumbered(course).empty());
    EXPECT_EQ(course.stage("doors").number, 16);
}

// .ci/check-new-stage does the same through ./course, with the build and the pictures.
TEST(Stages, MakeRoomForANewOneInTheMiddle) {
    const ScratchFolder copy;
    for (const char* part : {"CMakeLists.txt", "README.md", "bench", "cmake", "common", "docs",
                             "stages", "support", "tests", "tools"}) {
        fs::copy(course.root / part, copy.path / part, fs::copy_options::recursive);
    }
    fs::copy(course.stage("islands").path, copy.path / "stages/atolls");
    std::string list = read_file(course.root / "stages/order.txt");
    write_file(copy.path / "stages/order.txt",
               list.insert(list.find("\nislands\n") + 9, "atolls\n"));

    renumber_folders(Course(copy.path));
    ASSERT_EQ(run_command({{"cmake", "-B", "build", "-DCMAKE_DISABLE_FIND_PACKAGE_GTest=ON"},
                           copy.path,
                           copy.path / "log"}),
              0);
    const Course grown(copy.path, copy.path / "build/bin");
    for (const StaleFile& file : stale_texts(grown)) write_file(file.path, file.fresh);
    EXPECT_TRUE(stale_texts(grown).empty());

    const StageFolder& before = course.stage("marching-cubes");
    const StageFolder& after = grown.stage(before.numbered());
    EXPECT_EQ(after.number, before.number + 1);
    EXPECT_TRUE(read_lesson(after).title.starts_with("Stage " + after.digits()));
    for (const StageFolder& stage : course.stages) {
        EXPECT_EQ(grown.stage(stage.name).base, stage.base == "islands" ? "atolls" : stage.base);
    }
    for (const auto& entry : fs::recursive_directory_iterator(copy.path)) {
        if (entry.path().extension() != ".md") continue;
        EXPECT_EQ(read_file(entry).find(before.numbered()), std::string::npos) << entry.path();
    }
}

}  // namespace
