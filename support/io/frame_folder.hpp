// A stage's output folder: frame.ppm, frame.png, and frames/00000.ppm and on if it is animated.
#pragma once

#include "image/image.hpp"
#include "io/file.hpp"

void save_still(const fs::path& folder, const Image& frame);

fs::path numbered_frame(const fs::path& folder, int number);

// Those that exist, in order. Files with any other name are not ours.
std::vector<fs::path> numbered_frames(const fs::path& folder);

// Removes none if one of them is an input, or was written by another program.
void remove_numbered_frames(const fs::path& folder);
