// Judging a hand-in: its cases from easy to hard, and then its frames. The first failure ends it.
#pragma once

#include "castmarch/check/attempt.hpp"

struct Mark {
    std::string verdict;
    bool passed = false;
    std::string advice = {};
    int passed_cases = 0;

    // The first failure.
    std::string case_name = {};
    std::string expected = {};
    std::string got = {};
    std::string line = {};     // of a crash or a hang
    std::string mistake = {};  // the name of a known one

    std::string messages = {};  // the compiler's

    // If it came to frames: the failing one, or else the first, and what it should be.
    fs::path frame = {};
    fs::path reference = {};
};

// Knows a stage's right answers. They are drawn once, by the course's own program.
struct Marker {
    const Course& course;
    const StageFolder& stage;
    Task task;
    std::vector<Case> cases;
    Workshop answers;

    // Refuses if the course's copy of the stage has been edited.
    Marker(const Course& in, const StageFolder& of);

    // Small cases and views.
    int case_count() const { return static_cast<int>(cases.size() + task.views.size()); }

    Mark mark(Attempt& attempt) const;

private:
    void mark_cases(Attempt& attempt, Mark& mark) const;
    void mark_view(Attempt& attempt, std::size_t view, Mark& mark) const;
};

// For a hand-in in which nothing has been written.
Mark untouched_mark(const Task& task);
