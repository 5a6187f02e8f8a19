// The generated half of an exercise: what its cases should give, and what each known mistake gives.
#pragma once

#include "castmarch/refresh.hpp"

// Builds and runs the course's solution, and each of exercise/solutions.md. Refuses a mistake that
// passes the cases or would get another's advice, and a right solution that does not pass.
// Returns those of cases.txt and mistakes.txt that are stale.
std::vector<StaleFile> stale_answers(const Course& course, const StageFolder& stage);
