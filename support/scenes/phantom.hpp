// A phantom: a made-up scan of a shell, cut open by the scan's border.
#pragma once

#include "io/scan_file.hpp"

ScanFile phantom();
