// Everything in stages/ that is generated, and whether it is up to date.
#pragma once

#include "castmarch/course.hpp"

struct StaleFile {
    fs::path path;
    std::string fresh;  // what it should hold
};

// Lessons, the index, and the numbers of stages in the README and the docs.
std::vector<StaleFile> stale_texts(const Course& course);

// The reference frame and the lesson's figures. They are compared by pixels, not by bytes.
std::vector<StaleFile> stale_pictures(const Course& course, const StageFolder& stage);

// Builds and runs each of the lesson's edits, and refuses one that does not change the frame.
// Returns the pictures of their results that are stale.
std::vector<StaleFile> stale_results(const Course& course, const StageFolder& stage);

struct RefreshOptions {
    bool check_only = false;
    bool with_edits = false;
    bool with_exercises = false;
};

// Rewrites, or with `check_only` just names, the stale files. Returns the exit status.
int refresh(const Course& course, const std::vector<StageFolder>& pictures_of,
            RefreshOptions options);
