#include "castmarch/rebuild.hpp"

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>

#include "castmarch/recipe.hpp"
#include "castmarch/render.hpp"
#include "castmarch/sources.hpp"

namespace {

bool is_reached(const Course& course, const fs::path& file, const ChangedFiles& changed,
                std::map<fs::path, bool>& known) {
    if (!known.emplace(file, changed.contains(file)).second || known[file]) return known[file];
    for (const fs::path& included : includes_of(course, file)) {
        if (is_reached(course, included, changed, known)) return known[file] = true;
    }
    return false;
}

// On every core. Returns whether all succeeded.
bool run_all(const std::vector<Command>& commands) {
    std::atomic<std::size_t> next = 0;
    std::atomic<bool> is_well = true;
    std::vector<std::future<void>> workers;
    for (unsigned n = 0; n < std::max(std::thread::hardware_concurrency(), 1U); ++n) {
        workers.push_back(std::async(std::launch::async, [&] {
            for (std::size_t i = next++; i < commands.size() && is_well; i = next++) {
                if (run_command(commands[i]) != 0) is_well = false;
            }
        }));
    }
    for (std::future<void>& worker : workers) worker.get();
    return is_well;
}

}  // namespace

fs::path rebuild(const Course& course, const StageFolder& stage, const ChangedFiles& changed,
                 const fs::path& folder) {
    check_is_built(stage);
    for (const fs::path& file : sources_of(course, stage)) {
        write_file(folder / file,
                   changed.contains(file) ? changed.at(file) : read_file(course.root / file));
    }
    const Recipe recipe = recipe_of(course, stage);
    Arguments start = recipe.options;
    start.insert(start.begin(), recipe.compiler);
    const fs::path program = folder / program_of(stage).filename();
    Arguments link = start;
    link.insert(link.end(), {"-o", program.string()});

    std::vector<Command> compiles;
    std::map<fs::path, bool> known;
    for (const auto& [source, object] : recipe.objects) {
        // An installed course has no objects of its own.
        if (install_prefix().empty() && fs::exists(object) &&
            !is_reached(course, source, changed, known)) {
            link.push_back(object.string());
            continue;
        }
        link.push_back(source.generic_string() + ".o");
        Arguments& words = compiles.emplace_back(Command{start, folder}).words;
        words.insert(words.end(), {"-Icommon", "-Isupport",
                                   "-DCOURSE_FOLDER=\"" + course.root.generic_string() + "\"", "-c",
                                   source.generic_string(), "-o", link.back()});
    }
    link.insert(link.end(), recipe.libraries.begin(), recipe.libraries.end());
    if (!run_all(compiles) || run_command({link, folder}) != 0) {
        throw BadInput(stage.name + " could not be built with this change, by " + recipe.compiler);
    }
    return program;
}
