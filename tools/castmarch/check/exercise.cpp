#include "castmarch/check/exercise.hpp"

#include <algorithm>
#include <iostream>

#include "castmarch/check/hand_in.hpp"
#include "castmarch/lesson.hpp"
#include "castmarch/project.hpp"
#include "io/text.hpp"

namespace {

// An installed course has no ./course script.
std::string check_command() {
    return install_prefix().empty() ? "./course check" : "castmarch check";
}

// As one word of a command that the user will paste into a shell.
std::string for_shell(const std::string& path) {
    const auto is_plain = [](unsigned char c) {
        return std::isalnum(c) != 0 || c == '/' || c == '.' || c == '_' || c == '-';
    };
    if (std::ranges::all_of(path, is_plain)) return path;
    std::string quoted = "'";
    for (const char c : path) quoted += c == '\'' ? "'\\''" : std::string(1, c);
    return quoted + "'";
}

std::string rule_for_passing(const StageFolder& stage, const Task& task) {
    if (task.file.empty())
        return "This task is open-ended, so passing only says that you changed the code, and that "
               "its\nframes are as they were.";
    const bool has_cases = fs::exists(stage.exercise() / "cases.txt");
    return "It takes only `" + project_path(task.file) +
           "` from this folder, so put any helpers of yours there.\n" +
           (has_cases ? "It tries small cases first, and then" : "It") +
           " draws several views. In each, " + describe(task.allowance) + ".";
}

// For clangd, and for debugging in VS Code with bounds checks on.
void add_editor_files(Project& project, const std::string& program) {
    project["compile_flags.txt"] = "-xc++\n-std=c++20\n-Icommon\n-Isupport\n";
    project[".vscode/tasks.json"] = R"({
  "version": "2.0.0",
  "tasks": [{
    "label": "build for debugging",
    "type": "shell",
    "command": "cmake -B build-debug -DCMAKE_BUILD_TYPE=Debug -DCMAKE_CXX_FLAGS=-D_GLIBCXX_ASSERTIONS && cmake --build build-debug --parallel 4",
    "group": "build"
  }]
}
)";
    project[".vscode/launch.json"] = R"({
  "version": "0.2.0",
  "configurations": [{
    "name": "Debug the stage",
    "type": "cppdbg",
    "request": "launch",
    "preLaunchTask": "build for debugging",
    "program": "${workspaceFolder}/build-debug/)" +
                                     program + R"(",
    "cwd": "${workspaceFolder}",
    "MIMode": "gdb",
    "osx": {"MIMode": "lldb"}
  }]
}
)";
}

// Only the lesson's title, idea and exercise: its excerpts would give the answer away.
std::string task_sheet(const StageFolder& stage, const Task& task, const std::string& lesson_text) {
    const Lesson lesson = read_lesson(stage);
    std::string text =
        "# " + lesson.title + "\n\n" + lesson.idea + "\n\n![The frame to reach](frame.png)\n\n";
    for (const std::string& line : split_lines(
             lesson_text.substr(std::min(lesson_text.find("## Exercise"), lesson_text.size())))) {
        if (parse_directive(line).empty()) {
            text += line + "\n";
        } else {
            text += "In [`" + project_path(task.file) + "`](" + project_path(task.file) + "):\n";
        }
    }
    return text + "\n## Checking it\n\n`" + check_command() + " DIR` judges your work.\n" +
           rule_for_passing(stage, task) +
           "\nTo run it yourself:\n\n```sh\ncmake -B build && cmake --build build && build/" +
           stage.numbered() + "\n```\n";
}

}  // namespace

fs::path exercise_folder(const StageFolder& stage) {
    std::error_code absent;
    for (const fs::directory_entry& entry : fs::directory_iterator("exercises", absent)) {
        if (without_number(entry.path().filename().string()) == stage.name) return entry;
    }
    return fs::path("exercises") / stage.numbered();
}

void write_exercise(const Course& course, const StageFolder& stage, const fs::path& folder) {
    const Task task = task_of(course, stage);
    Project project = project_of(course, stage, stage.numbered());
    project["README.md"] = task_sheet(stage, task, project["README.md"]);
    if (!task.file.empty()) project[project_path(task.file)] = unsolved(course, task);
    project["stage.txt"] = record_of(stage, project);
    add_editor_files(project, stage.numbered());
    create_whole(folder, [&](const fs::path& into) {
        for (const auto& [path, bytes] : project) write_file(into / path, bytes);
    });
    std::cout << "task: " << (folder / "README.md").string() << "\n";
    if (!task.file.empty()) {
        std::cout << "edit: " << (folder / project_path(task.file)).string() << "\n";
    }
    std::cout << "then: " << check_command() << " " << for_shell(folder.string()) << "\n";
}
