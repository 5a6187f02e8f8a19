// A stage with some of its files changed, built beside the course without touching it.
#pragma once

#include "castmarch/workshop.hpp"

using ChangedFiles = std::map<fs::path, std::string>;  // each one's text, by its path in the course

enum class Build {
    plain,    // as the course builds it
    checked,  // with bounds checks, line numbers, the exercise's cases, and a watch for crashes
};

struct Rebuilt {
    fs::path program;      // within the workshop. Empty if the build failed.
    std::string messages;  // the compiler's, if it failed
};

// Compiles only what the changes reach, and links the course's own objects for the rest.
Rebuilt rebuild(const Course& course, const StageFolder& stage, const ChangedFiles& changed,
                Build kind, const Workshop& workshop);
