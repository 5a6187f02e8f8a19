// What `list` and `diff` print.
#pragma once

#include "castmarch/course.hpp"

void print_stages(const std::vector<StageFolder>& stages);

// One name shows that stage's step; two show the way from the first to the second.
void print_diff(const Course& course, const std::vector<std::string>& names);
