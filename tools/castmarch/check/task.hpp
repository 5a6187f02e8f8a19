// What an exercise asks for, and how its answer is judged.
#pragma once

#include "castmarch/compare/compare.hpp"
#include "castmarch/process.hpp"

constexpr const char* blank_marker = "// Your code goes here.";

struct Task {
    fs::path file;  // empty if the task is open-ended
    std::string function;
    Allowance allowance;
    std::vector<Arguments> views;  // the options of each frame that is compared; the first has none
};

Task task_of(const Course& course, const StageFolder& stage);

// The course's own text of the task's file, with these lines as the function's body.
std::string with_body(const Course& course, const Task& task, const std::vector<std::string>& body);

// The same with nothing in the body but the marker.
std::string unsolved(const Course& course, const Task& task);

// Such as "no pixel is different".
std::string describe(const Allowance& allowance);
