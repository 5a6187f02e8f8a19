// How a scan is shown.
#pragma once

#include "image/image.hpp"
#include "io/scan_file.hpp"

constexpr vec3 scan_color = {0.93f, 0.84f, 0.72f};
constexpr vec3 scan_seen_from = {-0.4f, 0.16f, 1};

// The backdrop, with three of the scan's slices down its left side.
void draw_scan_backdrop(Image& frame, const ScanFile& scan, float level);
