// The shortest edit from one list of lines to another.
#pragma once

#include <string>
#include <vector>

// Every line of both, each behind a mark: '-' only in `before`, '+' only in `after`, ' ' in both.
std::vector<std::string> mark_lines(const std::vector<std::string>& before,
                                    const std::vector<std::string>& after);

// The changed lines with three lines around them, as hunks of a unified diff.
std::string unified_hunks(const std::vector<std::string>& marked);
