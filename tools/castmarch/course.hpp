// The stages of the course, as stages/order.txt lists them.
#pragma once

#include <map>
#include <vector>

#include "io/file.hpp"

struct StageFolder {
    std::string name;  // such as fisheye
    int number;        // its place, from 1
    std::string part;
    std::string base;  // the name of the stage that its diff starts from; empty for the first
    fs::path path;

    std::string digits() const { return (number < 10 ? "0" : "") + std::to_string(number); }

    // Such as 08-fisheye: what its folder and its program are called, once they are renumbered.
    std::string numbered() const { return digits() + "-" + name; }

    fs::path lesson() const { return path / "README.md"; }
    fs::path reference() const { return path / "frame.png"; }
    fs::path exercise() const { return path / "exercise"; }  // its cases, views and mistakes
    fs::path main() const { return path / "main.cpp"; }
};

// Where the stages' programs are, with what CMake has written about them.
fs::path programs_folder();

struct Course {
    fs::path root;
    fs::path programs;
    std::vector<StageFolder> stages;  // in order. Folders that the list lacks come last.
    mutable std::map<std::string, std::vector<fs::path>> known_sources;  // by stage
    mutable std::multimap<fs::path, fs::path> known_includes;

    explicit Course(fs::path folder = course_folder(), fs::path built = programs_folder());

    // By any of 8, 08, fisheye and 08-fisheye. In the last, only the name counts, so that it
    // outlives a renumbering. `find` gives null where `stage` refuses.
    const StageFolder* find(const std::string& name) const;
    const StageFolder& stage(const std::string& name) const;

    // The stage that many places later, or null past either end.
    const StageFolder* neighbour(const StageFolder& of, int places) const;

    // Null for the first stage.
    const StageFolder* base_of(const StageFolder& of) const { return find(of.base); }
};

// "fisheye" for both "08-fisheye" and "fisheye".
std::string without_number(const std::string& name);
