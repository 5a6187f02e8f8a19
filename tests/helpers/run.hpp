// Running the course's programs as a user would.
#pragma once

#include <gtest/gtest.h>

#include "castmarch/render.hpp"

struct Outcome {
    int status;
    std::string output;  // standard output and error together
};

// An empty folder, with spaces and accents in its name, to run programs in.
struct Workspace {
    ScratchFolder scratch;
    fs::path path = scratch.path / u8"mes données";

    Workspace() { make_folder(path); }

    // Returns the file's full path.
    std::string write(const std::string& name, std::string_view bytes) const;

    // The first word names a stage, or another program of the build.
    Outcome run(Arguments words) const;

    // Runs a stage, expects success, and returns its still frame.
    Image frame(Arguments words) const;
};

// Status 2, and one line that contains `cause`.
testing::AssertionResult is_refusal(const Outcome& outcome, const std::string& cause);

// The number on the line "name: number".
double printed(const Outcome& outcome, const std::string& name);

int count_differing(const Image& a, const Image& b);
