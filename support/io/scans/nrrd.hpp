// NRRD, read by Teem.
#pragma once

#include "io/scans/sink.hpp"

void read_nrrd(const fs::path& file, ScanSink& sink);
