// What a stage is made of.
#pragma once

#include "castmarch/course.hpp"

// The stage's main.cpp and host, all that they include, and the .cpp file beside each such header.
// Paths are relative to the course's root, and each comes after those that it includes.
std::vector<fs::path> sources_of(const Course& course, const StageFolder& stage);

// Everything outside support/.
bool is_taught(const fs::path& file);

// The source of the stage that is called `name`, such as cast.hpp or raycast/view.hpp.
fs::path source_named(const Course& course, const StageFolder& stage, const std::string& name);

// Where a top-level function or struct is in a file that clang-format has laid out.
struct Definition {
    std::size_t comment;  // its first line, counting the comment above it
    std::size_t body;     // the line after the opening brace
    std::size_t end;      // the line of the closing brace
};
Definition find_definition(const std::vector<std::string>& lines, const std::string& name);

std::vector<std::string> read_lines(const fs::path& file);
std::string join_lines(const std::vector<std::string>& lines);
