#include "castmarch/check/marking.hpp"

#include "castmarch/compare/judge.hpp"
#include "castmarch/render.hpp"
#include "castmarch/sources.hpp"
#include "io/image_file.hpp"
#include "io/text.hpp"

namespace {

std::string folder_of_view(std::size_t view) {
    return "view-" + std::to_string(view);
}

std::string name_of_view(const Arguments& options) {
    std::string name = options.empty() ? "the stage's own frame" : "the frame with";
    for (const std::string& word : options) name += " " + word;
    return name;
}

// The line that --stats prints about it, or nothing.
std::string open_edges_in(const std::string& log) {
    std::string last;
    for (const std::string& line : split_lines(log)) {
        if (line.starts_with("open_edges: ")) last = line.substr(12, 20) + " open edges";
    }
    return last;
}

void note_failure(const Failure& failure, Mark& mark) {
    mark.verdict = "run-failed";
    mark.got = failure.kind;
    mark.line = failure.place;
    mark.advice = failure.advice;
}

}  // namespace

Marker::Marker(const Course& in, const StageFolder& of)
    : course(in),
      stage(of),
      task(task_of(course, stage)),
      cases(cases_of(stage)),
      answers(course, Trust::full) {
    check_is_built(stage);
    sources_of(course, stage);  // found once, before any threads share them
    std::vector<int> statuses(task.views.size());
    on_every_core(task.views.size(), [&](std::size_t view) {
        Arguments words = view_options(course, stage, task.views[view]);
        words.insert(words.begin(), program_of(stage).string());
        statuses[view] = answers.run({folder_of_view(view), words, {}, 60});
    });
    if (statuses != std::vector<int>(statuses.size()) ||
        load_image(answers / "view-0/frame.ppm").pixels != load_image(stage.reference()).pixels) {
        throw BadInput("the course's own " + stage.name +
                       " stage does not draw its reference; put your edits of the course aside "
                       "with 'git stash'");
    }
}

Mark Marker::mark(Attempt& attempt) const {
    Mark mark;
    if (attempt.built.program.empty()) {
        mark.verdict = "build-failed";
        mark.advice = "Fix the first error that the compiler names.";
        mark.messages = attempt.built.messages;
        return mark;
    }
    if (!cases.empty()) mark_cases(attempt, mark);
    for (std::size_t view = 0; view < task.views.size() && mark.case_name.empty(); ++view)
        mark_view(attempt, view, mark);
    mark.passed = mark.case_name.empty();
    return mark;
}

void Marker::mark_cases(Attempt& attempt, Mark& mark) const {
    const std::vector<CaseResult> results = attempt.run_cases();
    for (std::size_t i = 0; i < cases.size(); ++i, ++mark.passed_cases) {
        const bool was_reached = i < results.size() && results[i].name == cases[i].name;
        if (was_reached && agree(results[i].got, cases[i].expected, results[i].tolerance)) continue;
        mark.verdict = "wrong-result";
        mark.case_name = cases[i].name;
        mark.expected = cases[i].expected;
        mark.got = was_reached ? results[i].got : "an early end";
        mark.advice =
            "Work this case on paper, and then follow your code through it, line by line.";
        if (attempt.failure && i + 1 >= results.size()) note_failure(*attempt.failure, mark);
        if (const auto mistake =
                matching_mistake(stage, read_file(stage.exercise() / "mistakes.txt"), results)) {
            mark.mistake = mistake->name;
            mark.advice = mistake->advice;
        }
        return;
    }
}

void Marker::mark_view(Attempt& attempt, std::size_t view, Mark& mark) const {
    const fs::path folder = folder_of_view(view);
    const auto fail = [&](const std::string& expected, const std::string& got) {
        mark.case_name = name_of_view(task.views[view]);
        mark.expected = expected;
        mark.got = got;
        mark.frame.clear();
    };
    attempt.draw(folder.string(), task.views[view]);
    if (attempt.failure) {
        fail("a frame", "");
        return note_failure(*attempt.failure, mark);
    }
    const fs::path frame = attempt.workshop / folder / "frame.ppm";
    const fs::path reference = answers / folder / "frame.ppm";
    const Judgement judgement = judge_files(course, frame, reference, {});
    const long long beyond =
        judgement.difference ? judgement.difference->pixels_beyond(task.allowance.tolerance) : -1;
    const bool is_near = beyond >= 0 && beyond <= task.allowance.max_pixels;
    if (!is_near)
        fail(describe(task.allowance),
             beyond < 0 ? "no frame of that size" : std::to_string(beyond) + " are");
    if (!is_near || view == 0) {
        mark.verdict = judgement.verdict.name;
        mark.advice = is_near ? "" : judgement.verdict.advice;
        mark.frame = frame;
        mark.reference = reference;
    }
    const std::string edges = open_edges_in(answers.read(folder / "log"));
    const std::string own_edges = open_edges_in(attempt.workshop.read(folder / "log"));
    if (is_near && own_edges != edges) {
        fail(edges, own_edges);
        mark.verdict = "wrong-result";
        mark.advice =
            "The picture is right, but the mesh is not: triangles that meet must use the very same "
            "vertices.";
    }
    if (mark.case_name.empty()) ++mark.passed_cases;
}

Mark untouched_mark(const Task& task) {
    return {"untouched", false,
            task.file.empty()
                ? "No source has been changed yet. README.md has the task."
                : task.function + " is not written yet. README.md has the task and a hint."};
}
