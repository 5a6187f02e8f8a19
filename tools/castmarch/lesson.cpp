#include "castmarch/lesson.hpp"

#include <algorithm>

#include "castmarch/sources.hpp"
#include "io/text.hpp"

Directive parse_directive(const std::string& line) {
    if (line.size() < 10 || !line.starts_with("<!-- ") || !line.ends_with(" -->")) return {};
    const auto words = split(std::string_view{line}.substr(5, line.size() - 9), " ");
    return {words.begin(), words.end()};
}

bool is_generated(const Directive& directive) {
    return !directive.empty() && (directive[0] == "excerpt" || directive[0] == "figure" ||
                                  directive[0] == "result" || directive[0] == "diff");
}

std::vector<Directive> Lesson::directives(const std::string& kind) const {
    std::vector<Directive> found;
    for (const std::string& line : prose) {
        const Directive directive = parse_directive(line);
        if (!directive.empty() && directive[0] == kind) found.push_back(directive);
    }
    return found;
}

Lesson read_lesson(const StageFolder& stage) {
    if (!fs::exists(stage.lesson())) return {stage.name, "", {}};
    Lesson lesson;
    const std::vector<std::string> lines = read_lines(stage.lesson());
    for (auto line = lines.begin(); line != lines.end(); ++line) {
        lesson.prose.push_back(*line);
        if (!is_generated(parse_directive(*line))) continue;
        // A directive that was just written has no block yet.
        const auto next = std::find_if(line + 1, lines.end(), [](const std::string& later) {
            return !parse_directive(later).empty();
        });
        if (next != lines.end() && *next == "<!-- end -->") line = next;
    }
    lesson.title = lines.empty() ? stage.name : std::string(trim(lines[0], "# "));
    for (std::size_t i = 2; i < lines.size() && !lines[i].empty(); ++i) {
        lesson.idea += (i > 2 ? " " : "") + lines[i];
    }
    return lesson;
}
