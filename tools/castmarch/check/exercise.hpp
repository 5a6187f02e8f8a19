// `castmarch exercise`.
#pragma once

#include "castmarch/course.hpp"

// exercises/NN-name. If one was made when the stage had another number, it is that one.
fs::path exercise_folder(const StageFolder& stage);

// The stage as a project, with the body of the function that its lesson names left out.
void write_exercise(const Course& course, const StageFolder& stage, const fs::path& folder);
