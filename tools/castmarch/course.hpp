// The stages of the course, found by their folders.
#pragma once

#include <map>
#include <vector>

#include "io/file.hpp"

struct StageFolder {
    int number;
    std::string name;  // such as 08-fisheye
    fs::path path;

    std::string digits() const { return name.substr(0, 2); }
    std::string short_name() const { return name.substr(3); }
    fs::path lesson() const { return path / "README.md"; }
    fs::path reference() const { return path / "frame.png"; }
    fs::path main() const { return path / "main.cpp"; }
};

struct Course {
    fs::path root;
    std::vector<StageFolder> stages;                                     // in order
    mutable std::map<std::string, std::vector<fs::path>> known_sources;  // by stage

    explicit Course(fs::path folder = course_folder());

    // By any of 8, 08, fisheye and 08-fisheye. `find` gives null where `stage` refuses.
    const StageFolder* find(const std::string& name) const;
    const StageFolder& stage(const std::string& name) const;

    // The stage that many places later, or null past either end.
    const StageFolder* neighbour(const StageFolder& of, int places) const;
};

// The title of the part that a stage belongs to.
std::string part_of(const StageFolder& stage);
