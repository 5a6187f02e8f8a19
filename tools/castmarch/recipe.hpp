// What CMake has written about how a stage is built: see cmake/recipes.cmake.
#pragma once

#include "castmarch/course.hpp"
#include "castmarch/process.hpp"

struct Recipe {
    std::string compiler;
    Arguments options;
    Arguments libraries;
    std::vector<fs::path> host;            // its .cpp files
    std::map<fs::path, fs::path> objects;  // by each .cpp of the program. Empty for main.cpp.
};

Recipe recipe_of(const Course& course, const StageFolder& stage);

// The project's own files that one file includes directly. Paths start at the course's root.
std::vector<fs::path> includes_of(const Course& course, const fs::path& file);
