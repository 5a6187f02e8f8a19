// Where a NRRD file's samples lie.
#pragma once

#include <teem/nrrd.h>

#include "io/scans/sink.hpp"

// The three axes of the grid. Any other has one sample, or holds the layers of a segmentation.
std::vector<unsigned> grid_axes(const fs::path& file, const Nrrd& nrrd, bool is_segmentation);

glm::dmat4 grid_to_patient(const Nrrd& nrrd, const std::vector<unsigned>& axes);
double metres_per_unit(const fs::path& file, const Nrrd& nrrd, const std::vector<unsigned>& axes);
