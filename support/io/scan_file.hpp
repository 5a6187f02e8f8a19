// Scans from files. docs/scans-and-models.md lists the formats.
#pragma once

#include <glm/mat3x3.hpp>
#include <glm/mat4x4.hpp>
#include <string>

#include "io/origin.hpp"
#include "march/volume.hpp"

struct ScanFile {
    Volume volume;
    glm::mat4 to_space;  // from a sample's place in the grid to the scanner's coordinates
    glm::mat4 upright;   // from those to ours: y is up, and a patient faces +z
    double metres_per_unit = 1e-3;
    dvec3 origin =
        dvec3(0);  // in our coordinates. A scan that lies far out is measured from there.
    bool has_labels = false;  // whether the file says that its numbers are names, not amounts
};

// However the file orders its samples, x runs to a patient's left, y to the back and z up, as
// nearly as the grid allows. `series` picks one of a DICOM folder's, counting from 1.
ScanFile load_scan(const std::string& file, int series = 0);
