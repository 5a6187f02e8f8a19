// What a DICOM file's header says about each of its pictures.
#pragma once

#include <glm/vec2.hpp>
#include <optional>

#include "io/file.hpp"
#include "io/origin.hpp"

struct DicomSlice {
    fs::path file;
    int frame = 0;
    std::string instance;  // the same in two copies of one file
    std::string series;
    std::string
        label;  // such as "CT, series number 4". Free text may name the patient, and is left out.
    std::string pass;  // differs between the echoes, times and acquisitions of one series
    glm::ivec2 size;
    dvec3 across;  // from a pixel to the next in its row
    dvec3 down;
    std::optional<dvec3> position;  // of the first pixel
    double slope = 1;
    double intercept = 0;
    bool is_mosaic = false;
    bool has_bad_numbers = false;
    std::optional<int> padding = {};  // the 16 bits that stand for "not measured"
    std::size_t header_length = 0;    // in bytes
};

// None for a file that is not DICOM, or holds no grey picture.
std::vector<DicomSlice> read_dicom_header(const fs::path& file);
