#include "castmarch/render.hpp"

#include <chrono>
#include <iomanip>
#include <iostream>

#include "io/frame_folder.hpp"
#include "io/image_file.hpp"
#include "io/system.hpp"

namespace {

fs::path stage_programs() {
    return program_folder().parent_path() /
           (install_prefix().empty() ? "bin" : "libexec/castmarch");
}

// Stage 01 knows no options and no PNG, so both are handled for it.
int render_first_stage(const StageFolder& stage, const Arguments& options) {
    fs::path out = fs::path("out") / stage.name;
    if (options.size() == 2 && options[0] == "--out" && !options[1].empty()) {
        out = options[1];
    } else if (options.size() == 1 && options[0].starts_with("--out=")) {
        out = options[0].substr(6);
    } else if (options == Arguments{"--help"} || options == Arguments{"-h"}) {
        std::cout << "Usage: castmarch run " << stage.name << " [--out DIR]\n";
        return 0;
    } else if (!options.empty()) {
        throw BadInput(stage.name + " takes no option but --out DIR");
    }
    const ScratchFolder scratch;
    const int status = run_command({{program_of(stage.name).string()}, scratch.path});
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
    return stage_programs() / (name + PROGRAM_SUFFIX);
}

bool accepts(const StageFolder& stage, const std::string& option) {
    return read_file(stage.main()).find("Option::" + option) != std::string::npos;
}

std::string missing_packages(const StageFolder& stage) {
    const fs::path note = stage_programs() / (stage.name + ".skipped");
    return fs::exists(note) ? read_file(note) : "";
}

Arguments still_options(const StageFolder& stage, const fs::path& folder) {
    Arguments options = {"--out", folder.string()};
    if (accepts(stage, "frames")) options.insert(options.end(), {"--frames", "1"});
    return options;
}

int render_stage(const StageFolder& stage, const Arguments& options) {
    if (!missing_packages(stage).empty()) throw BadInput(stage.name + " " + why_skipped(stage));
    if (!fs::exists(program_of(stage.name))) {
        throw BadInput(stage.name + " is not built; './course run " + stage.digits() +
                       "' builds and runs it");
    }
    if (stage.number == 1) return render_first_stage(stage, options);
    Arguments words = {program_of(stage.name).string()};
    words.insert(words.end(), options.begin(), options.end());
    const int status = run_command({words});
    if (status == 128) std::cerr << stage.name << ": crashed\n";
    if (status > 128) std::cerr << stage.name << ": ended by signal " << status - 128 << "\n";
    return status;
}

int render_course(const Course& course, const fs::path& out) {
    for (const StageFolder& stage : course.stages) {
        if (!missing_packages(stage).empty()) {
            std::cout << stage.name << " " << why_skipped(stage) << std::endl;
            continue;
        }
        const auto start = std::chrono::steady_clock::now();
        const int status = render_stage(stage, {"--out", (out / stage.name).string()});
        if (status != 0) return status;
        const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
        std::cout << std::left << std::setw(24) << stage.name << std::fixed << std::setprecision(2)
                  << taken.count() << " s  " << (out / stage.name / "frame.png").string()
                  << std::endl;
    }
    return 0;
}

Image render_still(const StageFolder& stage, Arguments options) {
    const ScratchFolder scratch;
    for (const std::string& word : still_options(stage, scratch.path)) options.push_back(word);
    if (render_stage(stage, options) != 0) throw BadInput(stage.name + " did not render");
    return load_image(scratch.path / "frame.ppm");
}
