// Bare samples, in a file whose name says the rest, such as head_256x256x128_uint8.raw.
#pragma once

#include "io/scans/sink.hpp"

void read_raw(const fs::path& file, ScanSink& sink);
