#include "castmarch/rebuild.hpp"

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

// An installed course has its own copies. One of them holds the path of the checkout, and is no
// use.
fs::path object_for(const Course& course, const fs::path& source, const fs::path& built) {
    if (install_prefix().empty()) return built;
    return source.filename() == "file.cpp"
               ? fs::path()
               : course.programs / "objects" / (fs::path(source) += ".o");
}

Arguments compiler_for(const Recipe& recipe, Build kind) {
    Arguments words = recipe.options;
    words.insert(words.begin(), recipe.compiler);
    // In version 5 of the debug format, addr2line mistakes some files for others.
    if (kind == Build::checked) {
        words.insert(words.end(),
                     {"-O1", "-gdwarf-4", "-g1", "-fno-unroll-loops", "-D_GLIBCXX_ASSERTIONS",
                      "-Werror=return-type", "-Werror=uninitialized",
                      "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST", "-fsanitize=bounds",
                      "-fsanitize-undefined-trap-on-error"});
    }
    return words;
}

// Copies the sources in, and returns those that are to be compiled. The others' objects join
// `objects`.
std::vector<fs::path> lay_out(const Course& course, const StageFolder& stage,
                              const ChangedFiles& changed, Build kind, const Workshop& workshop,
                              Arguments& objects) {
    std::vector<fs::path> files = sources_of(course, stage);
    const fs::path main = stage.main().lexically_relative(course.root);
    const fs::path cases = (stage.exercise() / "cases.cpp").lexically_relative(course.root);
    const bool has_cases = kind == Build::checked && fs::exists(course.root / cases);
    std::vector<fs::path> sources = {has_cases ? cases : main};
    if (kind == Build::checked) sources.emplace_back("tools/castmarch/harness/watch.cpp");
    files.insert(files.end(), sources.begin(), sources.end());
    if (has_cases) files.emplace_back("tools/castmarch/harness/cases.hpp");
    for (const fs::path& file : files) write_file(workshop / file, read_file(course.root / file));
    for (const auto& [file, text] : changed) write_file(workshop / file, text);

    std::map<fs::path, bool> known;
    for (const auto& [source, built] : recipe_of(course, stage).objects) {
        if (source == main) continue;
        const fs::path object = object_for(course, source, built);
        if (!fs::exists(object) || is_reached(course, source, changed, known)) {
            sources.push_back(source);
        } else {
            fs::copy_file(object, workshop / (fs::path(source) += ".o"));
            objects.push_back("../" + source.generic_string() + ".o");
        }
    }
    return sources;
}

}  // namespace

Rebuilt rebuild(const Course& course, const StageFolder& stage, const ChangedFiles& changed,
                Build kind, const Workshop& workshop) {
    check_is_built(stage);
    const Recipe recipe = recipe_of(course, stage);
    const std::string program = program_of(stage).filename().string();
    Workshop::Job link{"link", compiler_for(recipe, kind), {program}, 60};
    const std::vector<fs::path> sources =
        lay_out(course, stage, changed, kind, workshop, link.words);

    std::vector<Workshop::Job> compiles;
    for (const fs::path& source : sources) {
        const std::string name = "compile-" + std::to_string(compiles.size());
        Arguments& words =
            compiles.emplace_back(Workshop::Job{name, compiler_for(recipe, kind), {"code.o"}, 60})
                .words;
        words.insert(words.end(), {"-I../common", "-I../support", "-I../tools",
                                   "-DCOURSE_FOLDER=\"" + course.root.generic_string() + "\"", "-c",
                                   "../" + source.generic_string(), "-o", "code.o"});
        link.words.push_back("../" + name + "/code.o");
    }
    std::vector<int> statuses(compiles.size());
    on_every_core(compiles.size(), [&](std::size_t i) { statuses[i] = workshop.run(compiles[i]); });
    for (std::size_t i = 0; i < compiles.size(); ++i) {
        if (statuses[i] == 127 && workshop.trust == Trust::full)
            throw BadInput(recipe.compiler + " is needed for this; install it");
        if (statuses[i] == out_of_time)
            return {{}, "error: the compiler did not finish in a minute\n"};
        if (statuses[i] != 0) return {{}, workshop.read(compiles[i].name + "/log")};
    }
#ifdef __linux__
    link.words.emplace_back("-no-pie");  // so that a crash's addresses are those of the file
#endif
    link.words.insert(link.words.end(), {"-o", program});
    link.words.insert(link.words.end(), recipe.libraries.begin(), recipe.libraries.end());
    if (workshop.run(link) != 0) return {{}, workshop.read("link/log")};
    return {fs::path("link") / program, ""};
}
