// A kit: all that a renderer in any language needs to draw a stage's frame. See docs/kits.md.
#pragma once

#include "castmarch/course.hpp"

// Refuses a stage that has no page in kit-pages/stages/, and a folder that holds anything.
void write_kit(const Course& course, const StageFolder& stage, const fs::path& folder);
