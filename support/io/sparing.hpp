// The files that no output may replace: a program's inputs, and strangers in an output folder.
#pragma once

#include <filesystem>
#include <vector>

namespace fs = std::filesystem;

// From now on, every file that is noted stays as it is. check_file() and read_file() note theirs.
void start_sparing_inputs();
void note_input(const fs::path& file);
std::vector<fs::path> noted_inputs();

// By what the file is, not by its name, so that a link to an input counts too.
bool is_input(const fs::path& file);
void refuse_if_input(const fs::path& file);

// Whether a file is there that does not begin the way that ours of its kind do.
bool is_stranger(const fs::path& file);

// For an output whose name we chose, not the user: refuses an input or a stranger.
void refuse_unless_free(const fs::path& file);
