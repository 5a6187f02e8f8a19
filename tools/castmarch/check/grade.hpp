// `castmarch grade`: many hand-ins, each isolated, as CSV on standard output.
#pragma once

#include "castmarch/workshop.hpp"

// A hand-in that fails, or cannot be read, is a row like any other.
void grade(const Course& course, const StageFolder& stage, const std::vector<std::string>& folders,
           Trust trust);

// In quotes. What a spreadsheet would take for a formula, a number or a date gets an apostrophe
// first.
std::string csv_text(const std::string& text);
