// `castmarch check`: one learner's folder, judged for them.
#pragma once

#include "castmarch/course.hpp"

// Returns the exit status.
int check_exercise(const Course& course, const fs::path& folder);
