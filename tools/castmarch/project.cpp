#include "castmarch/project.hpp"

#include <regex>

#include "castmarch/lesson.hpp"
#include "castmarch/lesson_text.hpp"
#include "castmarch/process.hpp"
#include "castmarch/sources.hpp"
#include "io/interrupt.hpp"

namespace {

std::string build_file(const std::string& program) {
    return "cmake_minimum_required(VERSION 3.20...4.0)\nproject(" + program +
           " LANGUAGES CXX)\ninclude(cmake/single_stage.cmake)\n";
}

// The lesson without its diff, and with commands and links that work in the project.
std::string lesson_for_project(const Course& course, const StageFolder& stage,
                               const std::string& program) {
    std::string text = fresh_lesson(course, stage);
    text.resize(std::min(text.find("\n## What changed"), text.size()));
    const std::string run = "./course run " + stage.name;
    text = std::regex_replace(text, std::regex("\n" + run + "\n"),
                              "\ncmake -B build && cmake --build build && build/" + program + "\n");
    text = std::regex_replace(text, std::regex("`" + run + " "), "`build/" + program + " ");
    text = std::regex_replace(text, std::regex(R"(\[([^\]]+)\]\(\.\./\d[^)]*\))"), "$1");
    text = std::regex_replace(text, std::regex("\n`./course exercise .*\n"), "");
    return std::regex_replace(text, std::regex(R"(\]\(\.\./\.\./)"), "](");
}

// The maps, textures and pages that a text names by their paths.
void add_assets(const Course& course, const std::string& text, Project& project) {
    static const std::regex path(R"((maps|textures|models|replays|docs)/[\w-]+\.\w+)");
    for (std::sregex_iterator match(text.begin(), text.end(), path), end; match != end; ++match) {
        if (fs::exists(course.root / match->str())) {
            project[match->str()] = read_file(course.root / match->str());
        }
    }
}

}  // namespace

std::string project_path(const fs::path& source) {
    return (*source.begin() == "stages" ? source.filename() : source).generic_string();
}

Project project_of(const Course& course, const StageFolder& stage, const std::string& program) {
    Project project = {{"CMakeLists.txt", build_file(program)},
                       {"README.md", lesson_for_project(course, stage, program)}};
    add_assets(course, project["README.md"], project);
    for (const char* file : {"LICENSE", ".gitattributes", ".gitignore", "cmake/settings.cmake",
                             "cmake/libraries.cmake", "cmake/sources.cmake",
                             "cmake/single_stage.cmake", "cmake/utf8.rc"}) {
        project[file] = read_file(course.root / file);
    }
    for (const fs::path& source : sources_of(course, stage)) {
        add_assets(course, project[project_path(source)] = read_file(course.root / source),
                   project);
    }
    for (const fs::directory_entry& entry : fs::directory_iterator(stage.path)) {
        const std::string name = entry.path().filename().string();
        if (project["README.md"].find("](" + name + ")") != std::string::npos) {
            project[name] = read_file(entry);
        }
    }
    return project;
}

void create_whole(const fs::path& folder, const std::function<void(const fs::path&)>& fill) {
    if (fs::exists(folder) && !(fs::is_directory(folder) && fs::is_empty(folder))) {
        refuse(folder, "already exists, and is left as it is; name a new or empty folder");
    }
    const fs::path parent =
        fs::exists(folder) ? folder : fs::weakly_canonical(fs::absolute(folder) / "..");
    make_folder(parent);
    const HeldInterrupts held;
    const ScratchFolder scratch(parent);
    fill(scratch.path);
    make_folder(folder);
    for (const fs::directory_entry& entry : std::vector(fs::directory_iterator(scratch.path), {})) {
        fs::rename(entry, folder / entry.path().filename());
    }
}
