#include "castmarch/render.hpp"

#include <algorithm>
#include <chrono>
#include <iomanip>
#include <iostream>

#include "io/frame_folder.hpp"
#include "io/image_file.hpp"

namespace {

// The first stage knows no options and no PNG, so both are handled for it.
int render_first_stage(const StageFolder& stage, const Arguments& options,
                       const fs::path& program) {
    fs::path out = fs::path("out") / stage.numbered();
    if (options.size() == 2 && options[0] == "--out" && !options[1].empty()) {
        out = options[1];
    } else if (options.size() == 1 && options[0].starts_with("--out=")) {
        out = options[0].substr(6);
    } else if (options == Arguments{"--help"} || options == Arguments{"-h"}) {
        std::cout << "Usage: castmarch run " << stage.numbered() << " [--out DIR]\n";
        return 0;
    } else if (!options.empty()) {
        throw BadInput(stage.numbered() + " takes no option but --out DIR");
    }
    const ScratchFolder scratch;
    const int status = run_command({{program.string()}, scratch.path});
    if (status != 0) return status;
    save_still(out, load_image(scratch.path / "frame.ppm"));
    if (options.empty()) std::cout << "frame: " << (out / "frame.png").string() << "\n";
    return 0;
}

std::string why_skipped(const StageFolder& stage) {
    return "is skipped: install" + missing_packages(stage) +
           ", or your system's equivalent, and run cmake -B build";
}

}  // namespace

fs::path program_of(const std::string& name) {
    return programs_folder() / (name + PROGRAM_SUFFIX);
}

fs::path program_of(const StageFolder& stage) {
    return program_of(stage.path.filename().string());
}

bool accepts(const StageFolder& stage, const std::string& option) {
    return read_file(stage.main()).find("Option::" + option) != std::string::npos;
}

std::string missing_packages(const StageFolder& stage) {
    const fs::path note = programs_folder() / (stage.path.filename() += ".skipped");
    return fs::exists(note) ? read_file(note) : "";
}

Arguments still_options(const StageFolder& stage, const fs::path& folder) {
    Arguments options = {"--out", folder.string()};
    if (accepts(stage, "frames")) options.insert(options.end(), {"--frames", "1"});
    return options;
}

Arguments with_course_files(const Course& course, Arguments options) {
    for (std::string& word : options) {
        if (word.find('/') != std::string::npos && fs::exists(course.root / word))
            word = (course.root / word).string();
    }
    return options;
}

void check_is_built(const StageFolder& stage) {
    if (!missing_packages(stage).empty())
        throw BadInput(stage.numbered() + " " + why_skipped(stage));
    if (!fs::exists(program_of(stage))) {
        throw BadInput(stage.numbered() + " is not built; './course run " + stage.name +
                       "' builds and runs it");
    }
}

int render_stage(const StageFolder& stage, const Arguments& options, fs::path program) {
    check_is_built(stage);
    if (program.empty()) program = program_of(stage);
    if (stage.number == 1) return render_first_stage(stage, options, program);
    Arguments words = {program.string()};
    words.insert(words.end(), options.begin(), options.end());
    const int status = run_command({words});
    if (status == 128) std::cerr << stage.numbered() << ": crashed\n";
    if (status > 128) std::cerr << stage.numbered() << ": ended by signal " << status - 128 << "\n";
    return status;
}

int render_course(const Course& course, const fs::path& out) {
    for (const StageFolder& stage : course.stages) {
        if (!missing_packages(stage).empty()) {
            std::cout << stage.numbered() << " " << why_skipped(stage) << std::endl;
            continue;
        }
        const auto start = std::chrono::steady_clock::now();
        const int status = render_stage(stage, {"--out", (out / stage.numbered()).string()});
        if (status != 0) return status;
        const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
        std::cout << std::left << std::setw(24) << stage.numbered() << std::fixed
                  << std::setprecision(2) << taken.count() << " s  "
                  << (out / stage.numbered() / "frame.png").string() << std::endl;
    }
    return 0;
}

Image render_still(const StageFolder& stage, Arguments options, const fs::path& program) {
    const ScratchFolder scratch;
    const bool is_animation = std::ranges::count(options, "--frames") > 0;
    const Arguments usual = still_options(stage, scratch.path);
    options.insert(options.begin(), usual.begin(), usual.end());
    if (render_stage(stage, options, program) != 0)
        throw BadInput(stage.numbered() + " did not render");
    return load_image(is_animation ? numbered_frames(scratch.path).back()
                                   : scratch.path / "frame.ppm");
}
