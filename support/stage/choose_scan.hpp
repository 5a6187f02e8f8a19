// The scan of --volume, or else a phantom.
#pragma once

#include "geometry/mesh.hpp"
#include "io/scan_file.hpp"
#include "stage/stage.hpp"

// With --inside below, its samples and its level are negated, so that inside is above as ever.
struct Scan : ScanFile {
    std::optional<float> level = {};  // of --iso
    bool is_negated = false;

    float as_in_file(float value) const { return is_negated ? 0 - value : value; }
};

Scan choose_scan(const Stage& stage);

// Refuses an empty surface, and says so if the surface is only the scan's border.
void check_scan_surface(const Scan& scan, const Mesh& mesh, float level);
