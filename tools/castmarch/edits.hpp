// The "try this" edits of a lesson. docs/architecture.md shows how one is written.
#pragma once

#include "castmarch/course.hpp"
#include "castmarch/process.hpp"
#include "castmarch/rebuild.hpp"
#include "image/image.hpp"

struct Edit {
    std::string name;
    Arguments options;  // of the stage, with which it shows best
    ChangedFiles files;
};

// Beside the lesson, if that shows the result.
inline std::string picture_of_edit(const std::string& name) {
    return "try-" + name + ".png";
}

// Refuses an edit whose old lines are not in its file exactly once.
std::vector<Edit> edits_of(const Course& course, const StageFolder& stage);
Edit edit_named(const Course& course, const StageFolder& stage, const std::string& name);

// Builds a copy of the stage with the edit made, and runs it.
Image render_edit(const Course& course, const StageFolder& stage, const Edit& edit);

// `castmarch try`: with no name it lists the stage's edits.
void try_edit(const Course& course, const StageFolder& stage, const std::string& name,
              const fs::path& out);
