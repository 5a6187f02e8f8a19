// Sorting a folder's slices into the scans that they belong to.
#pragma once

#include "io/scans/dicom_slices.hpp"

// The slices of one scan, from one end of it to the other.
using Stack = std::vector<DicomSlice>;

// In the same order, however the files are named. Copies of a file count once.
std::vector<Stack> sort_into_stacks(std::vector<DicomSlice> slices);

// From a slice to the next. Refuses slices that are not evenly spaced. It needs two or more.
dvec3 step_of(const Stack& stack, const fs::path& folder);
