// `castmarch exercise` and `castmarch check`.
#pragma once

#include "castmarch/course.hpp"

// exercises/NN-name. If one was made when the stage had another number, it is that one.
fs::path exercise_folder(const StageFolder& stage);

// The stage as a project, with the body of the function that its lesson names left out.
void write_exercise(const Course& course, const StageFolder& stage, const fs::path& folder);

// Builds and runs such a project, and compares its frame. Returns the exit status.
int check_exercise(const Course& course, const fs::path& folder);
