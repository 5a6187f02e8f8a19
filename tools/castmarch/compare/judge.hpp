// One picture against another: the measurements, and the name of the mistake.
#pragma once

#include "castmarch/compare/mistakes.hpp"
#include "castmarch/course.hpp"

struct Judgement {
    Verdict verdict;
    std::optional<Difference> difference = {};  // nothing if A is damaged or of another size
};

Judgement judge(const Course& course, const Image& a, const Image& b);

// Throws BadInput if B cannot be read, or A is neither a picture nor a damaged one. Saves the
// side-by-side sheet if `sheet` is not empty.
Judgement judge_files(const Course& course, const fs::path& a, const fs::path& b,
                      const fs::path& sheet);
