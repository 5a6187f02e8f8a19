// Bringing the stages' numbers into line with stages/order.txt.
#pragma once

#include "castmarch/course.hpp"

// The stages whose folders have another number than their place.
std::vector<StageFolder> misnumbered(const Course& course);

// Renames those folders. The course must then be read, and configured, again.
void renumber_folders(const Course& course);

// The text with today's number in each mention such as 08-fisheye.
std::string with_fresh_numbers(const Course& course, const std::string& text);
