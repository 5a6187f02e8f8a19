// A temporary folder in which code that is not the course's own is built and run.
#pragma once

#include "castmarch/course.hpp"
#include "castmarch/process.hpp"

enum class Trust { full, none };

// With no trust, each job runs under bubblewrap: it has no network, sees only the system's
// programs, this folder and the course's maps and pictures, and has limits on memory, processes and
// output.
struct Workshop {
    ScratchFolder scratch;
    fs::path course_root;
    Trust trust;

    Workshop(const Course& course, Trust given);

    fs::path operator/(const fs::path& name) const { return scratch.path / name; }

    // A job runs in a new folder of its own name, so the workshop's files are in "..". It leaves
    // what it printed in NAME/log, and those of `outputs` that it wrote. Returns its exit status.
    struct Job {
        std::string name;
        Arguments words;
        std::vector<std::string> outputs = {};
        unsigned seconds = 20;
        std::string variable = {};  // of the environment, to be set to 1
    };
    int run(const Job& job) const;

    // A file that a job left. Empty if there is none, and cut short if it is long.
    std::string read(const fs::path& name) const;
};

// Refuses, with the cause, if a job cannot be isolated on this machine.
void check_isolation(const Course& course, const std::string& compiler);
