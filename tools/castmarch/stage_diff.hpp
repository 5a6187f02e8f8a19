// How the taught code of one stage differs from that of another.
#pragma once

#include "castmarch/course.hpp"

struct FileChange {
    fs::path before;    // empty for a new file
    fs::path after;     // empty for a draft that is deleted
    std::string hunks;  // empty if it only moved
    int size;           // lines added plus lines removed
};

// Drafts are matched by file name. A file of common/ counts as new if no stage up to `from`
// includes it. `from` may be null, for the first stage.
std::vector<FileChange> changes_between(const Course& course, const StageFolder* from,
                                        const StageFolder& to);

// The changes since the stage's base, leaving out files that an earlier lesson has shown.
std::vector<FileChange> step_of(const Course& course, const StageFolder& stage);

int step_size(const std::vector<FileChange>& changes);
std::string diff_text(const std::vector<FileChange>& changes);
