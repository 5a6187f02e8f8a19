// A stage as a project of its own. Both `steps` and `exercise` write these.
#pragma once

#include <map>

#include "castmarch/course.hpp"

using Project = std::map<std::string, std::string>;  // each file's bytes, by its path

// main.cpp, drafts, lesson and pictures at the top; the files of common/ and support/ and the
// assets that they use; and a build file, which makes build/`program`.
Project project_of(const Course& course, const StageFolder& stage, const std::string& program);

// Where a source of the course goes in a project.
std::string project_path(const fs::path& source);

// Has `fill` write into a new folder, which becomes `folder` once it is complete. Refuses if
// `folder` already holds anything.
void create_whole(const fs::path& folder, const std::function<void(const fs::path&)>& fill);
