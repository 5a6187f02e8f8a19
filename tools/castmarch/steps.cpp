#include "castmarch/steps.hpp"

#include <iostream>

#include "castmarch/lesson.hpp"
#include "castmarch/process.hpp"
#include "castmarch/project.hpp"

namespace {

std::string data(const std::string& bytes) {
    return "data " + std::to_string(bytes.size()) + "\n" + bytes + "\n";
}

// In the language of git fast-import. Names and dates are fixed, so the hashes are too.
std::string history(const Course& course) {
    std::string script;
    Project files;
    for (const StageFolder& stage : course.stages) {
        // What is in a folder stays for good. What is at the top belongs to one stage.
        std::erase_if(files,
                      [](const auto& file) { return file.first.find('/') == std::string::npos; });
        for (const auto& [path, bytes] : project_of(course, stage)) files[path] = bytes;

        const Lesson lesson = read_lesson(stage);
        script += "commit refs/heads/steps\ncommitter castmarch <steps@castmarch.invalid> " +
                  std::to_string(1'798'761'600 + 60 * stage.number) + " +0000\n" +
                  data(lesson.title + "\n\n" + lesson.idea + "\n") + "deleteall\n";
        for (const auto& [path, bytes] : files) {
            script += "M 100644 inline " + path + "\n" + data(bytes);
        }
        script += "reset refs/tags/" + stage.name + "\nfrom refs/heads/steps\n";
    }
    return script;
}

}  // namespace

void write_steps(const Course& course, const fs::path& folder) {
    create_whole(folder, [&](const fs::path& repository) {
        const ScratchFolder scratch;
        write_file(scratch.path / "history", history(course));
        for (Arguments words :
             {Arguments{"init", "--quiet", "--initial-branch=steps", "--object-format=sha1"},
              {"fast-import", "--quiet"},
              {"reset", "--quiet", "--hard"}}) {
            words.insert(words.begin(), {"git", "--git-dir=.git", "--work-tree=."});
            const int status = run_command(
                {.words = words, .folder = repository, .input = scratch.path / "history"});
            if (status != 0) {
                refuse(folder, status == 127 ? "cannot be written without git; install it"
                                             : "git " + words[3] + " failed");
            }
        }
    });
    std::cout << folder.string() << ": " << course.stages.size()
              << " commits on the branch 'steps'\n";
}
