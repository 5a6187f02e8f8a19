// DICOM, read by GDCM. Only geometry and samples are looked at, never who the patient is.
#pragma once

#include "io/scans/sink.hpp"

// `path` is a folder of slices, one slice of such a folder, or a file with many frames.
void read_dicom(const fs::path& path, int series, ScanSink& sink);
