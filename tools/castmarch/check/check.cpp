#include "castmarch/check/check.hpp"

#include <iostream>

#include "castmarch/check/marking.hpp"

namespace {

void print(const char* name, const std::string& value) {
    if (!value.empty()) std::cout << name << ": " << as_one_line(value) << "\n";
}

// The compiler saw the course's copy. The learner's editor should jump to their own.
std::string with_own_paths(std::string messages, const Task& task, const fs::path& own) {
    if (task.file.empty()) return messages;
    const std::string name = "/" + task.file.filename().string() + ":";
    for (std::size_t at = messages.find(name); at != std::string::npos;
         at = messages.find(name, at)) {
        const std::size_t start = messages.find_last_of(" \n", at) + 1;
        messages.replace(start, at + name.size() - 1 - start, own.string());
        at = start + own.string().size();
    }
    return messages;
}

void print_verdict(const Mark& mark) {
    print("verdict", mark.verdict);
    print("passed", mark.passed ? "yes" : "no");
    print("advice", mark.advice);
}

}  // namespace

int check_exercise(const Course& course, const fs::path& folder) {
    const StageFolder& stage = stage_of_folder(course, folder);
    const Marker marker(course, stage);
    const HandIn hand_in = read_hand_in(course, stage, marker.task, folder);
    print("stage", stage.name);
    for (const std::string& file : hand_in.ignored) {
        print("note", file + " was edited too, but only " + hand_in.task_file + " is judged.");
    }
    if (hand_in.is_untouched) {
        print_verdict(untouched_mark(marker.task));
        return 1;
    }

    Attempt attempt(course, stage, hand_in.files, Trust::full);
    const Mark mark = marker.mark(attempt);
    std::cout.flush();
    std::cerr << with_own_paths(mark.messages.substr(0, 8000), marker.task,
                                folder / hand_in.task_file);
    print("cases",
          std::to_string(mark.passed_cases) + " of " + std::to_string(marker.case_count()));
    print("case", mark.case_name);
    print("expected", mark.expected);
    print("got", mark.got);
    print("line", mark.line);
    print("mistake", mark.mistake);
    if (mark.frame.empty()) {
        print_verdict(mark);
        return 1;
    }
    const fs::path picture = folder / "out/compare.png";
    compare(course, mark.frame.string(), mark.reference.string(), marker.task.allowance, picture);
    print("picture", picture.string());
    if (!mark.passed)
        print("note",
              "A is your frame, and B the one to reach. The picture has them side by side.");
    if (mark.passed && mark.verdict != "identical") {
        print("note",
              "Rounding may differ, so a frame passes if " + describe(marker.task.allowance) + ".");
    }
    if (marker.task.file.empty())
        print("note",
              "This task is open-ended, so passing only says that the frames are as they were.");
    return mark.passed ? 0 : 1;
}
