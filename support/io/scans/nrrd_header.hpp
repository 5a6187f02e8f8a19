// People write NRRD headers by hand. Teem refuses some that are clear, and misreads some that are
// not.
#pragma once

#include "io/file.hpp"

struct NrrdText {
    // In plain lines, without comments and "key:=value" lines. Data that follows the header in its
    // own file is named as if it were in another.
    std::string header;
    bool has_segments = false;  // as 3D Slicer marks its segmentations
};

// Refuses a line that is no field, and a number that is not plainly one.
NrrdText read_nrrd_text(const fs::path& file);
