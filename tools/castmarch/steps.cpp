#include "castmarch/steps.hpp"

#include <iostream>

#include "castmarch/lesson.hpp"
#include "castmarch/process.hpp"
#include "castmarch/project.hpp"

namespace {

std::string data(const std::string& bytes) {
    return "data " + std::to_string(bytes.size()) + "\n" + bytes + "\n";
}

bool is_at_top(const std::string& path) {
    return path.find('/') == std::string::npos;
}

// The taught code, the lesson and its pictures: all that a learner looks at in a commit.
bool is_for_learners(const std::string& path) {
    const bool is_set_up = path == "CMakeLists.txt" || path == "LICENSE" || path.starts_with('.');
    return is_at_top(path) ? !is_set_up : path.starts_with("common/");
}

// In the language of git fast-import. Names and dates are fixed, so the hashes are too.
struct History {
    std::string script;
    Project files;
    int commits = 0;

    // Nothing, if the tree is as it was.
    void commit(const Project& tree, const std::string& message) {
        if (tree == files) return;
        script += "commit refs/heads/steps\ncommitter castmarch <steps@castmarch.invalid> " +
                  std::to_string(1'798'761'600 + 60 * ++commits) + " +0000\n" + data(message);
        for (const auto& [path, bytes] : files) {
            if (!tree.contains(path)) script += "D " + path + "\n";
        }
        for (const auto& [path, bytes] : tree) {
            if (!files.contains(path) || files[path] != bytes)
                script += "M 100644 inline " + path + "\n" + data(bytes);
        }
        files = tree;
    }

    // What is in a folder stays for good. What is at the top belongs to one stage.
    Project turned_into(const Project& stage) const {
        Project tree = files;
        std::erase_if(tree, [](const auto& file) { return is_at_top(file.first); });
        for (const auto& [path, bytes] : stage) tree[path] = bytes;
        return tree;
    }

    Project with_support_for(const Project& stage) const {
        Project tree = files;
        for (const auto& [path, bytes] : stage) {
            if (!is_for_learners(path)) tree[path] = bytes;
        }
        return tree;
    }
};

std::string history(const Course& course) {
    History history;
    for (const StageFolder& stage : course.stages) {
        const Project project = project_of(course, stage, "stage");
        if (const StageFolder* base = course.base_of(stage); base != course.neighbour(stage, -1)) {
            history.commit(history.turned_into(project_of(course, *base, "stage")),
                           "Go back to " + base->name + ", which " + stage.name + " starts from\n");
        }
        history.commit(history.with_support_for(project),
                       "Support for " + stage.name + ", which you need not read\n");
        const Lesson lesson = read_lesson(stage);
        history.commit(history.turned_into(project), lesson.title + "\n\n" + lesson.idea + "\n");
        history.script += "reset refs/tags/" + stage.numbered() + "\nfrom refs/heads/steps\n";
    }
    return history.script;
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
              << " stages on the branch 'steps'\n";
}
