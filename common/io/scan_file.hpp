// Scans in the NRRD format, read by Teem.
#pragma once

#include <glm/mat3x3.hpp>
#include <glm/mat4x4.hpp>
#include <string>

#include "march/volume.hpp"

struct Scan {
    Volume volume;
    glm::mat4 to_space;     // from a sample's place in the grid to the file's own coordinates
    glm::mat4 upright;      // from those to ours: y is up, and a patient faces +z
    float metres_per_unit;  // millimetres, unless the file says otherwise
};

// Refuses anything but one number per point of a 3D grid, and more than 1280^3 of them.
Scan load_scan(const std::string& file);
