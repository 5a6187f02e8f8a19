// `castmarch steps`: the course as a git history, with one commit and one tag for each stage.
#pragma once

#include "castmarch/course.hpp"

void write_steps(const Course& course, const fs::path& folder);
