// Running other programs. Arguments reach them as they are: no shell is involved.
#pragma once

#include <vector>

#include "io/file.hpp"

using Arguments = std::vector<std::string>;

struct Command {
    Arguments words;            // the program, then its arguments
    fs::path folder = {};       // to run in, if not the current one
    fs::path log = {};          // receives all its output, if that should not be shown
    unsigned seconds = 0;       // after which it is stopped with all its children, if any
    fs::path input = {};        // its standard input, if it reads any
    std::string variable = {};  // of the environment, to be set to 1

    // If we are root, it runs as the user "nobody", who is given this folder first.
    fs::path given_to_nobody = {};
};

constexpr int out_of_time = 124;

// Its exit status: out_of_time, 127 if it cannot be started, and 128 + N if signal N ended it.
// Windows has no signals, and there N is 0.
int run_command(const Command& command);

// Calls work(0) to work(count - 1), as many at once as there are cores.
void on_every_core(std::size_t count, const std::function<void(std::size_t)>& work);

// A new temporary folder, which is removed with this object.
struct ScratchFolder {
    fs::path path;

    explicit ScratchFolder(const fs::path& parent = fs::temp_directory_path());
    ~ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
};
