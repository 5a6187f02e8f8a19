#include "castmarch/sources.hpp"

#include <algorithm>
#include <set>

#include "castmarch/recipe.hpp"
#include "io/text.hpp"

namespace {

void gather(const Course& course, const fs::path& file, std::set<fs::path>& seen,
            std::vector<fs::path>& order) {
    if (!seen.insert(file).second) return;
    for (const fs::path& included : includes_of(course, file)) {
        gather(course, included, seen, order);
    }
    order.push_back(file);
    const fs::path body = fs::path(file).replace_extension(".cpp");
    if (fs::exists(course.root / body)) gather(course, body, seen, order);
    const fs::path stand_in = body.parent_path() / "absent" / body.filename();
    if (fs::exists(course.root / stand_in)) gather(course, stand_in, seen, order);
}

bool starts_definition(const std::string& line, const std::string& name) {
    const bool is_member = line.ends_with(") const {");
    if ((line.starts_with(' ') && !is_member) || line.starts_with("//")) return false;
    const std::size_t call = line.find(" " + name + "(");
    return (call != std::string::npos && call < line.find('(')) ||
           line.starts_with("struct " + name + " {");
}

}  // namespace

std::vector<fs::path> sources_of(const Course& course, const StageFolder& stage) {
    std::vector<fs::path>& order = course.known_sources[stage.name];
    if (!order.empty()) return order;
    std::set<fs::path> seen;
    gather(course, stage.main().lexically_relative(course.root), seen, order);
    for (const fs::path& file : recipe_of(course, stage).host) gather(course, file, seen, order);
    return order;
}

bool is_taught(const fs::path& file) {
    return *file.begin() != "support";
}

fs::path source_named(const Course& course, const StageFolder& stage, const std::string& name) {
    for (const fs::path& file : sources_of(course, stage)) {
        if (file.generic_string().ends_with("/" + name)) return file;
    }
    refuse(stage.lesson(), "names " + name + ", which the stage does not include");
}

Definition find_definition(const std::vector<std::string>& lines, const std::string& name) {
    const auto head = std::ranges::find_if(
        lines, [&](const std::string& line) { return starts_definition(line, name); });
    const auto brace = std::find_if(head, lines.end(),
                                    [](const std::string& line) { return line.ends_with('{'); });
    const auto end = std::find_if(brace, lines.end(), [&](const std::string& line) {
        return line.starts_with(head->starts_with(' ') ? "    }" : "}");
    });
    if (end == lines.end()) {
        throw BadInput("a lesson names " + name + ", which its file does not define");
    }
    auto comment = head;
    while (comment != lines.begin() && !comment[-1].empty()) --comment;
    const auto number = [&](auto line) { return static_cast<std::size_t>(line - lines.begin()); };
    return {number(comment), number(brace) + 1, number(end)};
}

std::vector<std::string> read_lines(const fs::path& file) {
    return split_lines(read_file(file));
}

std::string join_lines(const std::vector<std::string>& lines) {
    std::string text;
    for (const std::string& line : lines) text += line + "\n";
    return text;
}
