// The scan of --volume, or else a phantom: a made-up scan of a shell, cut open by the scan's
// border.
#pragma once

#include "io/scan_file.hpp"
#include "stage/stage.hpp"

Scan choose_scan(const Stage& stage);

constexpr vec3 scan_color = {0.93f, 0.84f, 0.72f};
constexpr vec3 scan_seen_from = {-0.4f, 0.16f, 1};

// The backdrop, with three of the scan's slices down its left side.
void draw_scan_backdrop(Image& frame, const Scan& scan, float level);
