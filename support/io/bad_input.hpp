// The one error that is the user's to fix. It ends a program with one line and exit status 2.
#pragma once

#include <functional>
#include <stdexcept>
#include <string>

struct BadInput : std::runtime_error {
    using std::runtime_error::runtime_error;
};

// A message may quote a damaged file, and must still be one line.
std::string as_one_line(std::string message);

// Returns what `work` returns. If it throws, prints "program: message" and returns 2.
int report_errors(const std::string& program, const std::function<int()>& work);
