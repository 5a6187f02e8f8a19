// One picture against another: the measurements, and the name of the mistake.
#pragma once

#include "castmarch/compare/mistakes.hpp"
#include "castmarch/course.hpp"

struct Judgement {
    Verdict verdict;
    std::optional<Difference> difference = {};  // nothing if A is damaged or of another size
};

Judgement judge(const Course& course, const Image& a, const Image& b);

// A is neither a picture nor a damaged one.
struct NoPicture : BadInput {
    using BadInput::BadInput;
};

// Throws NoPicture, or another BadInput if B or the file A cannot be read. Saves the
// side-by-side sheet if `sheet` is not empty.
Judgement judge_files(const Course& course, const fs::path& a, const fs::path& b,
                      const fs::path& sheet);
