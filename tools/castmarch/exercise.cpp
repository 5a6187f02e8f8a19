#include "castmarch/exercise.hpp"

#include <algorithm>
#include <iostream>
#include <thread>

#include "castmarch/compare/compare.hpp"
#include "castmarch/lesson.hpp"
#include "castmarch/project.hpp"
#include "castmarch/render.hpp"
#include "castmarch/sources.hpp"
#include "io/text.hpp"

namespace {

constexpr unsigned time_limit = 60;  // seconds, for the learner's program

constexpr const char* blank_marker = "// Your code goes here.";

struct Task {
    fs::path file;  // empty if the task is open-ended
    std::string function;
    Allowance allowance;
};

Task task_of(const Course& course, const StageFolder& stage) {
    for (const Directive& d : read_lesson(stage).directives("exercise")) {
        if (d.size() != 7 || !parse_integer(d[4]) || !parse_integer(d[6])) {
            refuse(stage.lesson(),
                   "expected <!-- exercise FILE FUNCTION --tolerance N --max-pixels N -->");
        }
        return {source_named(course, stage, d[1]),
                d[2],
                {std::clamp(std::stoi(d[4]), 0, 255), std::stoll(d[6])}};
    }
    return {};
}

std::string without_body(const std::string& source, const std::string& function) {
    std::vector<std::string> lines = split_lines(source);
    const Definition found = find_definition(lines, function);
    const std::string head = join_lines({&lines[found.comment], &lines[found.body]});
    const std::string indent(lines[found.end].find('}') + 4, ' ');
    std::vector<std::string> stub = {indent + blank_marker + " README.md has the task and a hint."};
    if (head.find("void " + function + "(") == std::string::npos)
        stub.push_back(indent + "return {};");
    lines.insert(lines.erase(lines.begin() + found.body, lines.begin() + found.end), stub.begin(),
                 stub.end());
    return join_lines(lines);
}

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

std::string rule_for_passing(const Task& task) {
    const auto [tolerance, max_pixels] = task.allowance;
    if (task.file.empty())
        return "This task is open-ended, so passing only says that the frame is as it was.";
    const std::string off =
        tolerance == 0 ? "different"
                       : "off by more than " + std::to_string(tolerance) + " in some channel";
    return "It passes if " +
           (max_pixels == 0 ? "no pixel is "
                            : "at most " + std::to_string(max_pixels) + " pixels are ") +
           off + ".";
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
    return text + "\n## Checking it\n\n`" + check_command() +
           " DIR` builds this project, runs it and judges its frame.\n" + rule_for_passing(task) +
           "\nTo run it yourself:\n\n```sh\ncmake -B build && cmake --build build && build/" +
           stage.numbered() + "\n```\n";
}

// On failure, shows what the command printed, and gives the verdict.
bool attempt(const Command& command, const std::string& verdict, const std::string& advice) {
    const int status = run_command(command);
    if (status == 127 && command.words[0] == "cmake") {
        throw BadInput("cmake is needed to build an exercise; install it");
    }
    if (status == 0) return true;
    if (!fs::is_empty(command.log) && fs::file_size(command.log) < megabyte) {
        std::cerr << read_file(command.log);
    }
    std::cout << "verdict: " << verdict << "\npassed: no\nadvice: " << advice << "\n";
    return false;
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
    project["stage.txt"] = stage.numbered() + "\n";
    if (!task.file.empty()) {
        std::string& source = project[project_path(task.file)];
        source = without_body(source, task.function);
    }
    create_whole(folder, [&](const fs::path& into) {
        for (const auto& [path, bytes] : project) write_file(into / path, bytes);
    });
    std::cout << "task: " << (folder / "README.md").string() << "\n";
    if (!task.file.empty()) {
        std::cout << "edit: " << (folder / project_path(task.file)).string() << "\n";
    }
    std::cout << "then: " << check_command() << " " << for_shell(folder.string()) << "\n";
}

int check_exercise(const Course& course, const fs::path& folder) {
    if (!fs::exists(folder / "stage.txt")) {
        refuse(folder, "has no stage.txt, so 'castmarch exercise' did not make it");
    }
    // The number in it is the stage's when the folder was made.
    const std::string program(trim(read_file(folder / "stage.txt"), " \t\r\n\xEF\xBB\xBF"));
    const StageFolder& stage = course.stage(program);

    // A build made elsewhere, or by a learner who handed it in, is of no use here.
    const fs::path build = fs::canonical(folder) / "build-check";
    const fs::path cache = build / "CMakeCache.txt";
    if (fs::exists(cache) &&
        read_file(cache).find("=" + build.generic_string() + "\n") == std::string::npos)
        fs::remove_all(build);

    const ScratchFolder scratch;
    const fs::path log = scratch.path / "log";
    const std::string jobs = std::to_string(std::max(std::thread::hardware_concurrency(), 1U));
    const std::string fix = "Fix the first error above.";
    if (!attempt({{"cmake", "-S", build.parent_path().string(), "-B", build.string()}, {}, log},
                 "build-failed", fix))
        return 1;
    if (!attempt({{"cmake", "--build", build.string(), "--parallel", jobs}, {}, log},
                 "build-failed", fix))
        return 1;

    Arguments words = still_options(stage, scratch.path);
    words.insert(words.begin(), (build / program).string());
    const std::string why = "The program crashed, failed, or ran for more than " +
                            std::to_string(time_limit) + " seconds.";
    if (!attempt({words, scratch.path, log, time_limit}, "run-failed", why)) return 1;
    if (!fs::exists(scratch.path / "frame.ppm")) write_file(scratch.path / "frame.ppm", "");

    const Task task = task_of(course, stage);
    const int status =
        compare(course, (scratch.path / "frame.ppm").string(), stage.reference().string(),
                task.allowance, folder / "out/compare.png");
    std::cout << "picture: " << (folder / "out/compare.png").string() << "\n";
    if (status != 0)
        std::cout << "note: A is your frame, and B the one to reach. The picture has them side by "
                     "side.\n";
    if (task.file.empty()) std::cout << "note: " << rule_for_passing(task) << "\n";
    const fs::path edited = folder / project_path(task.file);
    if (status != 0 && fs::is_regular_file(edited) &&
        read_file(edited).find(blank_marker) != std::string::npos) {
        std::cout << "note: " << task.function << " may not be written yet: " << edited.string()
                  << " still says \"" << blank_marker << "\"\n";
    }
    return status;
}
