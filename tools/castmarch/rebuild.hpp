// A stage with some of its files changed, built beside the course without touching it.
#pragma once

#include "castmarch/course.hpp"

using ChangedFiles = std::map<fs::path, std::string>;  // each one's text, by its path in the course

// Compiles only what the changes reach, and links the course's own objects for the rest. Returns
// the program, which is in `folder`. The compiler's messages go to standard error.
fs::path rebuild(const Course& course, const StageFolder& stage, const ChangedFiles& changed,
                 const fs::path& folder);
