#include "castmarch/check/grade.hpp"

#include <algorithm>
#include <iostream>
#include <mutex>

#include "castmarch/check/marking.hpp"
#include "castmarch/recipe.hpp"
#include "io/text.hpp"

namespace {

std::string first_error_in(const std::string& messages) {
    for (const std::string& line : split_lines(messages)) {
        const std::size_t error = line.find("error");
        if (error != std::string::npos) return line.substr(line.rfind('/', error) + 1);
    }
    return "";
}

Mark mark_folder(const Marker& marker, const fs::path& folder, Trust trust, std::string& ignored) {
    HandIn hand_in;
    try {
        const StageFolder& own = stage_of_folder(marker.course, folder);
        if (own.name != marker.stage.name)
            return {"wrong-stage", false, "This is the exercise of " + own.name + "."};
        hand_in = read_hand_in(marker.course, marker.stage, marker.task, folder);
    } catch (const std::runtime_error& error) {
        return {"unreadable", false, error.what()};
    }
    for (const std::string& file : hand_in.ignored) ignored += (ignored.empty() ? "" : " ") + file;
    if (hand_in.is_untouched) return untouched_mark(marker.task);
    Attempt attempt(marker.course, marker.stage, hand_in.files, trust);
    Mark mark = marker.mark(attempt);
    if (!mark.messages.empty()) mark.got = first_error_in(mark.messages);
    return mark;
}

std::string row_for(const Marker& marker, const std::string& folder, Trust trust) {
    std::string ignored;
    const Mark mark = mark_folder(marker, folder, trust, ignored);
    std::string row = csv_text(folder) + "," + csv_text(mark.passed ? "yes" : "no") + "," +
                      csv_text(mark.verdict) + "," + std::to_string(mark.passed_cases) + "," +
                      std::to_string(marker.case_count());
    for (const std::string& cell :
         {mark.case_name, mark.expected, mark.got, mark.line, mark.mistake, mark.advice, ignored}) {
        row += "," + csv_text(cell.substr(0, 500));
    }
    return row + "\n";
}

}  // namespace

std::string csv_text(const std::string& text) {
    const std::string line = as_one_line(text);
    const std::string_view start = trim(line);
    const bool is_live =
        !start.empty() &&
        (std::string_view("=+-@").find(start[0]) != std::string_view::npos ||
         start.find_first_not_of("0123456789.,/:-+eE%() ") == std::string_view::npos);
    std::string cell = is_live ? "\"'" : "\"";
    for (const char c : line) cell.append(c == '"' ? 2 : 1, c);
    return cell + "\"";
}

void grade(const Course& course, const StageFolder& stage, const std::vector<std::string>& folders,
           Trust trust) {
    if (trust == Trust::none) check_isolation(course, recipe_of(course, stage).compiler);
    const Marker marker(course, stage);

    // A row is printed as soon as all before it have been.
    std::cout << "folder,passed,verdict,cases_passed,cases,case,expected,got,line,mistake,advice,"
                 "other_files_edited\n";
    std::vector<std::string> rows(folders.size());
    std::size_t printed = 0;
    std::mutex mutex;
    on_every_core(folders.size(), [&](std::size_t i) {
        const std::string row = row_for(marker, folders[i], trust);
        const std::scoped_lock lock(mutex);
        rows[i] = row;
        while (printed < rows.size() && !rows[printed].empty())
            std::cout << rows[printed++] << std::flush;
    });
}
