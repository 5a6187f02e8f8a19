// An exercise's small cases, and the known mistakes that fail them.
#pragma once

#include <optional>

#include "castmarch/course.hpp"

// What a program said, for each case that it reached.
struct CaseResult {
    std::string name;
    double tolerance;
    std::string got;
};

// From the file that the harness writes. A case that never ended gets `if_cut_off`.
std::vector<CaseResult> parse_results(const std::string& text, const std::string& if_cut_off);

// The same words, and numbers that are near enough.
bool agree(const std::string& a, const std::string& b, double tolerance);

struct Case {
    std::string name;
    std::string expected;
};

// From exercise/cases.txt. None if the stage has no cases.
std::vector<Case> cases_of(const StageFolder& stage);

// A function body of exercise/solutions.md.
struct Solution {
    std::string name;
    bool is_right;
    std::string advice;
    std::vector<std::string> body;
};
std::vector<Solution> solutions_of(const StageFolder& stage);

// The known mistake whose wrong results, are all among these. Of several,
// the one that explains most. `known` is the text of exercise/mistakes.txt.
std::optional<Solution> matching_mistake(const StageFolder& stage, const std::string& known,
                                         const std::vector<CaseResult>& results);
