// NIfTI-1 and NIfTI-2, whose headers nifti_clib reads.
#pragma once

#include "io/scans/sink.hpp"

void read_nifti(const fs::path& file, ScanSink& sink);
