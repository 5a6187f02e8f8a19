#include "castmarch/check/attempt.hpp"

#include "castmarch/render.hpp"
#include "io/text.hpp"

namespace {

Failure failure_for(const std::string& kind, int status, const std::string& log) {
    const auto has = [&](const char* words) { return log.find(words) != std::string::npos; };
    if (kind == "hang" || status == out_of_time) {
        return {"a hang", "",
                "It never came to an end. Look for a loop whose condition stays true, or a value "
                "that keeps one going."};
    }
    if (kind == "division") return {"a crash", "", "A whole number was divided by zero."};
    if (kind == "abort" && has("ssertion")) {
        return {"a crash", "",
                "An index was outside its array, or a value that is not there was used."};
    }
    if (kind == "abort" && has("terminat")) {
        return {"a crash", "",
                "An exception was not caught: an index or a size was out of range, or memory ran "
                "out."};
    }
    if (kind == "memory" || kind == "abort" || status > 128) {
        return {"a crash", "",
                "It touched memory that is not its own: an index was outside its array, a function "
                "calls itself without end, or a sort compares with <= or >=."};
    }
    return {"an early end", "",
            "The program ended too soon, with status " + std::to_string(status) + ". " +
                as_one_line(log.substr(0, 200))};
}

}  // namespace

Attempt::Attempt(const Course& in, const StageFolder& of, ChangedFiles changed, Trust trust)
    : course(in),
      stage(of),
      files(std::move(changed)),
      workshop(course, trust),
      built(rebuild(course, stage, files, Build::checked, workshop)) {}

std::vector<CaseResult> Attempt::run_cases() {
    run({"cases", {}, {"results"}, 5, "CASTMARCH_CASES"});
    return parse_results(workshop.read("cases/results"), failure ? failure->kind : "an early end");
}

void Attempt::draw(const std::string& name, const Arguments& options) {
    run({name, view_options(course, stage, options), {"frame.ppm"}});
    const fs::path frame = workshop / name / "frame.ppm";
    if (!failure && (!fs::exists(frame) || fs::is_empty(frame)))
        failure = {"an early end", "", "The program wrote no frame."};
}

void Attempt::run(Workshop::Job job) {
    job.words.insert(
        job.words.begin(),
        (workshop.trust == Trust::full ? workshop / built.program : ".." / built.program).string());
    job.outputs.emplace_back("crash");
    const int status = workshop.run(job);
    failure.reset();
    if (status == 0) return;
    std::vector<std::string> crash =
        split_lines(workshop.read(job.name + "/crash").substr(0, 2000));
    failure = failure_for(crash.empty() ? "" : crash[0], status, workshop.read(job.name + "/log"));
    if (crash.size() > 1)
        failure->place = place_of({crash.begin() + 1, crash.end()}, job.name + "-lines");
}

// addr2line lists the calls from the innermost out, inlined ones too. We want the first that is the
// learner's.
std::string Attempt::place_of(const std::vector<std::string>& addresses,
                              const std::string& job) const {
    Arguments words = {"addr2line", "--inlines", "-e", (".." / built.program).string()};
    for (const std::string& address : addresses) words.push_back("0x" + address);
    workshop.run({job, words});
    for (const std::string& line : split_lines(workshop.read(job + "/log"))) {
        const std::size_t colon = std::min(line.rfind(':'), line.size());
        const std::string path =
            fs::path(line.substr(0, colon)).lexically_normal().generic_string();
        for (const auto& [file, text] : files) {
            if (!path.ends_with(file.generic_string())) continue;
            return file.filename().string() + line.substr(colon, line.find(' ', colon) - colon);
        }
    }
    return "";
}

Arguments view_options(const Course& course, const StageFolder& stage, const Arguments& view) {
    if (stage.number == 1) return {};
    Arguments options = still_options(stage, ".");
    options.emplace_back("--stats");
    for (const std::string& word : with_course_files(course, view)) options.push_back(word);
    return options;
}
