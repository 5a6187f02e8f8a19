#include "helpers/run.hpp"

#include <algorithm>

#include "io/image_file.hpp"
#include "io/text.hpp"

std::string Workspace::write(const std::string& name, std::string_view bytes) const {
    write_file(path / name, bytes);
    return (path / name).string();
}

Outcome Workspace::run(Arguments words) const {
    static const Course course;
    const StageFolder* stage = course.find(words[0]);
    words[0] = (stage != nullptr ? program_of(*stage) : program_of(words[0])).string();
    const fs::path log = scratch.path / "log";
    const int status = run_command({words, path, log});
    return {status, fs::is_empty(log) ? "" : read_file(log)};
}

Image Workspace::frame(Arguments words) const {
    words.insert(words.end(), {"--out", "shown"});
    const Outcome outcome = run(words);
    if (outcome.status != 0) throw std::runtime_error(outcome.output);
    return load_image(path / "shown/frame.ppm");
}

testing::AssertionResult is_refusal(const Outcome& outcome, const std::string& cause) {
    if (outcome.status == 2 && std::ranges::count(outcome.output, '\n') == 1 &&
        outcome.output.find(cause) != std::string::npos) {
        return testing::AssertionSuccess();
    }
    return testing::AssertionFailure()
           << "status " << outcome.status << ", and no single line with '" << cause
           << "' in: " << outcome.output;
}

double printed(const Outcome& outcome, const std::string& name) {
    for (const std::string& line : split_lines(outcome.output)) {
        if (line.starts_with(name + ": ")) {
            return parse_number(line.substr(name.size() + 2)).value();
        }
    }
    throw std::runtime_error("no " + name + " in: " + outcome.output);
}

int count_differing(const Image& a, const Image& b) {
    if (a.width != b.width || a.height != b.height) throw std::runtime_error("the sizes differ");
    int count = 0;
    for (std::size_t i = 0; i < a.pixels.size(); ++i) count += a.pixels[i] != b.pixels[i];
    return count;
}
