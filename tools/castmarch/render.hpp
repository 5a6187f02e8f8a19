// Running stages.
#pragma once

#include "castmarch/course.hpp"
#include "castmarch/process.hpp"
#include "image/image.hpp"

fs::path program_of(const std::string& name);
fs::path program_of(const StageFolder& stage);

// Refuses a stage that has no program.
void check_is_built(const StageFolder& stage);

// Whether the stage's main() lists Option::`option`.
bool accepts(const StageFolder& stage, const std::string& option);

// The packages for want of which the stage was not built, each after a space. Usually none.
std::string missing_packages(const StageFolder& stage);

// The options that make a stage write its still frame into `folder`, and as little else as it can.
Arguments still_options(const StageFolder& stage, const fs::path& folder);

// A lesson's options, with each path such as maps/keep.txt made whole.
Arguments with_course_files(const Course& course, Arguments options);

// Each returns the exit status. `program` may be another build of the stage than the course's own.
int render_stage(const StageFolder& stage, const Arguments& options, fs::path program = {});
int render_course(const Course& course, const fs::path& out);

// The stage's still frame, or with --frames its last one, leaving no file behind.
Image render_still(const StageFolder& stage, Arguments options = {}, const fs::path& program = {});
