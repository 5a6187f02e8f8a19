// The generated text of the lessons and of their index.
#pragma once

#include "castmarch/course.hpp"

// The lesson as it should be today.
std::string fresh_lesson(const Course& course, const StageFolder& stage);
std::string fresh_index(const Course& course);
