// What a reader of scans hands over: a header, and then each slice in the file's order.
#pragma once

#include <glm/mat4x4.hpp>

#include "io/isolation.hpp"
#include "io/origin.hpp"
#include "io/scalar.hpp"

constexpr const char* picture_stack_advice =
    "is a stack of pictures, with no spacing; open it in 3D Slicer or Fiji, and save it as .nrrd";

struct ScanHeader {
    dvec3 size = dvec3(1);  // in samples. A file may claim more than an int holds.
    // From the grid to DICOM's space, in which x runs to a patient's left, y to the back and z up.
    glm::dmat4 to_patient = glm::dmat4(1);
    double metres_per_unit = 1e-3;
    bool has_labels = false;

    std::size_t slice_samples() const { return static_cast<std::size_t>(size.x * size.y); }
};

// Stored numbers, and how they become values.
struct Samples {
    Scalar type;
    std::endian order = std::endian::native;
    double slope = 1;
    double intercept = 0;
};

struct ScanSink {
    fs::path file;
    const Channel& channel;
    std::vector<float> slice = {};

    // Refuses a size past the limit.
    void check_size(dvec3 size) const;

    void begin(ScanHeader header);
    void add_slice(const char* bytes, const Samples& samples);

    // The two halves of that, for a reader that has more to do to `slice`.
    void fill_slice(const char* bytes, const Samples& samples);
    void send_slice() { channel.carry_list(slice); }

    // All the slices, from `offset` bytes into a file that may be compressed with gzip.
    void add_slices(const fs::path& data, std::int64_t offset, const ScanHeader& header,
                    const Samples& samples);
};

// Refuses data that is shorter than its header says, or longer by more than a line end.
void check_data_size(const fs::path& file, double stored, double claimed);
