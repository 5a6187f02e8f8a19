#include "castmarch/listings.hpp"

#include <iomanip>
#include <iostream>

#include "castmarch/lesson.hpp"
#include "castmarch/stage_diff.hpp"
#include "io/system.hpp"
#include "io/text.hpp"

void print_stages(const std::vector<StageFolder>& stages) {
    for (const StageFolder& stage : stages) {
        std::cout << std::left << std::setw(23) << stage.path.filename().string() << " "
                  << read_lesson(stage).idea << "\n";
    }
}

void print_diff(const Course& course, const std::vector<std::string>& names) {
    const StageFolder& first = course.stage(names.front());
    const std::string text =
        diff_text(names.size() == 1 ? step_of(course, first)
                                    : changes_between(course, &first, course.stage(names[1])));
    const bool coloured = is_terminal(stdout) && std::getenv("NO_COLOR") == nullptr;
    for (const std::string& line : split_lines(text)) {
        const char* colour = line.starts_with('+')   ? "32"
                             : line.starts_with('-') ? "31"
                             : line.starts_with(' ') ? "0"
                                                     : "36";
        std::cout << (coloured ? std::string("\033[") + colour + "m" + line + "\033[0m" : line)
                  << "\n";
    }
}
