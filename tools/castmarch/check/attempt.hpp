// A learner's files, built into the course's own copy of a stage, and what that program does.
#pragma once

#include "castmarch/check/cases.hpp"
#include "castmarch/check/hand_in.hpp"

// How a run ended, if not well.
struct Failure {
    std::string kind;   // "a crash", "a hang" or "an early end"
    std::string place;  // such as "cast.hpp:12", if the files that were changed have a part in it
    std::string advice;
};

struct Attempt {
    const Course& course;
    const StageFolder& stage;
    ChangedFiles files;
    Workshop workshop;
    Rebuilt built;
    std::optional<Failure> failure = {};  // of the latest run

    Attempt(const Course& in, const StageFolder& of, ChangedFiles changed, Trust trust);

    std::vector<CaseResult> run_cases();

    // Leaves NAME/frame.ppm in the workshop, and what --stats printed in NAME/log.
    void draw(const std::string& name, const Arguments& options);

private:
    void run(Workshop::Job job);
    std::string place_of(const std::vector<std::string>& addresses, const std::string& job) const;
};

// What makes the stage draw that view into the current folder, with its counts.
Arguments view_options(const Course& course, const StageFolder& stage, const Arguments& view);
