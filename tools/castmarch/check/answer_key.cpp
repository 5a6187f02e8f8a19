#include "castmarch/check/answer_key.hpp"

#include <algorithm>
#include <iostream>

#include "castmarch/check/marking.hpp"
#include "castmarch/sources.hpp"

namespace {

using Results = std::vector<CaseResult>;

[[noreturn]] void refuse_solution(const StageFolder& stage, const Solution& solution,
                                  const std::string& fault) {
    refuse(stage.exercise() / "solutions.md", solution.name + " " + fault);
}

std::string wrong_results(const Solution& solution, const Results& results, const Results& right) {
    std::string lines;
    for (std::size_t i = 0; i < results.size(); ++i) {
        if (agree(results[i].got, right.at(i).got, right[i].tolerance)) continue;
        lines += solution.name + "\t" + results[i].name + "\t" + results[i].got + "\n";
    }
    return lines;
}

// The cases are judged by the caller, whose answers may be newer than those on disk.
Results run_solution(const Marker& marker, const Solution& solution) {
    const Task& task = marker.task;
    const std::string text = solution.body.empty() ? read_file(marker.course.root / task.file)
                                                   : with_body(marker.course, task, solution.body);
    Attempt attempt(marker.course, marker.stage, {{task.file, text}}, Trust::full);
    if (attempt.built.program.empty())
        refuse_solution(marker.stage, solution, "does not build: " + attempt.built.messages);
    if (solution.is_right) {
        const Mark mark = marker.mark(attempt);
        if (!mark.passed)
            refuse_solution(marker.stage, solution, "fails " + mark.case_name + ": " + mark.got);
    }
    return attempt.run_cases();
}

}  // namespace

std::vector<StaleFile> stale_answers(const Course& course, const StageFolder& stage) {
    if (!fs::exists(stage.exercise() / "cases.cpp")) return {};
    Marker marker(course, stage);
    marker.cases.clear();
    std::vector<Solution> solutions = solutions_of(stage);
    solutions.push_back({"the course's own solution", true, "", {}});
    std::vector<Results> results(solutions.size());
    on_every_core(solutions.size(),
                  [&](std::size_t i) { results[i] = run_solution(marker, solutions[i]); });

    std::string cases;
    for (const CaseResult& result : results.back())
        cases += "case: " + result.name + "\nexpected: " + result.got + "\n";
    std::string mistakes;
    for (std::size_t i = 0; i < solutions.size(); ++i) {
        const std::string wrong = wrong_results(solutions[i], results[i], results.back());
        if (wrong.empty() != solutions[i].is_right)
            refuse_solution(stage, solutions[i],
                            wrong.empty() ? "passes every case" : "fails: " + wrong);
        mistakes += wrong;
    }
    for (std::size_t i = 0; i < solutions.size(); ++i) {
        const std::optional<Solution> named = matching_mistake(stage, mistakes, results[i]);
        if (named && named->name != solutions[i].name)
            refuse_solution(stage, solutions[i], "is taken for " + named->name);
    }
    std::cout << "tried: " << solutions.size() << " solutions of " << stage.name << std::endl;

    std::vector<StaleFile> files = {{stage.exercise() / "cases.txt", cases},
                                    {stage.exercise() / "mistakes.txt", mistakes}};
    std::erase_if(files, [](const StaleFile& file) { return holds(file.path, file.fresh); });
    return files;
}
