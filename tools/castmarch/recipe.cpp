#include "castmarch/recipe.hpp"

#include "io/text.hpp"

namespace {

using Fields = std::vector<std::string_view>;

void for_each_entry(const fs::path& file, const std::function<void(const Fields&)>& visit) {
    if (!fs::exists(file)) refuse(file, "is missing; run ./course refresh, which writes it");
    for_each_line(read_file(file), [&](std::string_view line) { visit(split(line, "\t")); });
}

}  // namespace

Recipe recipe_of(const Course& course, const StageFolder& stage) {
    Recipe recipe;
    for_each_entry(course.programs / (stage.path.filename() += ".recipe"),
                   [&](const Fields& fields) {
                       if (fields[0] == "compiler") recipe.compiler = fields.at(1);
                       if (fields[0] == "option") recipe.options.emplace_back(fields.at(1));
                       if (fields[0] == "library") recipe.libraries.emplace_back(fields.at(1));
                       if (fields[0] == "host") recipe.host.emplace_back(fields.at(1));
                       if (fields[0] == "source") recipe.objects[fields.at(1)] = fields.at(2);
                   });
    return recipe;
}

std::vector<fs::path> includes_of(const Course& course, const fs::path& file) {
    if (course.known_includes.empty()) {
        for_each_entry(course.programs / "includes.txt", [&](const Fields& fields) {
            course.known_includes.emplace(fields[0], fields.at(1));
        });
    }
    std::vector<fs::path> included;
    for (auto [entry, end] = course.known_includes.equal_range(file); entry != end; ++entry) {
        included.push_back(entry->second);
    }
    return included;
}
