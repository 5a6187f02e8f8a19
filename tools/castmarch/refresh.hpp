// Everything in stages/ that is generated, and whether it is up to date.
#pragma once

#include "castmarch/course.hpp"

struct StaleFile {
    fs::path path;
    std::string fresh;  // what it should hold
};

// Lessons and the index.
std::vector<StaleFile> stale_texts(const Course& course);

// The reference frame and the lesson's figures. They are compared by pixels, not by bytes.
std::vector<StaleFile> stale_pictures(const Course& course, const StageFolder& stage);

// Rewrites, or with `check_only` just names, the stale files. Returns the exit status.
int refresh(const Course& course, const std::vector<StageFolder>& pictures_of, bool check_only);
