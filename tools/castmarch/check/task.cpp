#include "castmarch/check/task.hpp"

#include <algorithm>

#include "castmarch/lesson.hpp"
#include "castmarch/sources.hpp"
#include "io/text.hpp"

namespace {

std::vector<Arguments> views_of(const StageFolder& stage) {
    std::vector<Arguments> views = {{}};
    if (stage.number > 1) views.push_back({"--size", "333x201"});
    if (!fs::exists(stage.exercise() / "views.txt")) return views;
    for (const std::string& line : read_lines(stage.exercise() / "views.txt")) {
        const std::vector<std::string_view> words =
            split_words(std::string_view{line}.substr(0, line.find('#')));
        if (!words.empty()) views.emplace_back(words.begin(), words.end());
    }
    return views;
}

}  // namespace

Task task_of(const Course& course, const StageFolder& stage) {
    for (const Directive& d : read_lesson(stage).directives("exercise")) {
        if (d.size() != 7 || !parse_integer(d[4]) || !parse_integer(d[6])) {
            refuse(stage.lesson(),
                   "expected <!-- exercise FILE FUNCTION --tolerance N --max-pixels N -->");
        }
        return {source_named(course, stage, d[1]),
                d[2],
                {std::clamp(std::stoi(d[4]), 0, 255), std::stoll(d[6])},
                views_of(stage)};
    }
    return {{}, "", {}, views_of(stage)};
}

std::string with_body(const Course& course, const Task& task,
                      const std::vector<std::string>& body) {
    std::vector<std::string> lines = read_lines(course.root / task.file);
    const Definition found = find_definition(lines, task.function);
    const std::string indent(lines[found.end].find('}') + 4, ' ');
    auto place = lines.erase(lines.begin() + found.body, lines.begin() + found.end);
    for (const std::string& line : body) place = lines.insert(place, indent + line) + 1;
    return join_lines(lines);
}

std::string unsolved(const Course& course, const Task& task) {
    std::vector<std::string> stub = {std::string(blank_marker) +
                                     " README.md has the task and a hint."};
    if (read_file(course.root / task.file).find("void " + task.function + "(") == std::string::npos)
        stub.emplace_back("return {};");
    return with_body(course, task, stub);
}

std::string describe(const Allowance& allowance) {
    const auto [tolerance, max_pixels] = allowance;
    return (max_pixels == 0 ? "no pixel is "
                            : "at most " + std::to_string(max_pixels) + " pixels are ") +
           (tolerance == 0 ? "different"
                           : "off by more than " + std::to_string(tolerance) + " in some channel");
}
