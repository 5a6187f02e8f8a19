#include "io/scan_file.hpp"

#include <algorithm>
#include <array>
#include <fstream>

#include "geometry/up_axis.hpp"
#include "io/scans/dicom.hpp"
#include "io/scans/nifti.hpp"
#include "io/scans/nrrd.hpp"
#include "io/scans/raw.hpp"
#include "io/text.hpp"

namespace {

[[noreturn]] void refuse_unknown(const fs::path& file, std::string_view start) {
    const std::string type = extension_of(file);
    if (start.starts_with("II*") || start.starts_with(std::string_view("MM\0*", 4)))
        refuse(file, picture_stack_advice);
    if (start.starts_with("VOX ")) {
        refuse(file, "is a MagicaVoxel model; export it as OBJ or PLY, and give that to --model");
    }
    if (type == ".mha" || type == ".mhd" || type == ".mgz" || type == ".vtk" || type == ".mnc") {
        refuse(file, "is a scan that we do not read; open it in 3D Slicer, and save it as .nrrd");
    }
    refuse(file, "is not an NRRD, NIfTI or DICOM file, nor named like head_256x256x128_uint8.raw");
}

void read_scan(const fs::path& file, int series, ScanSink& sink) {
    if (fs::is_directory(file)) return read_dicom(file, series, sink);
    std::string start(132, ' ');
    std::ifstream(file, std::ios::binary).read(start.data(), std::ssize(start));
    const std::string name = lower_case(file.filename().string());
    const std::string type =
        extension_of(name.ends_with(".gz") ? fs::path(name).stem() : fs::path(name));
    if (start.ends_with("DICM") || type == ".dcm" || type == ".ima")
        return read_dicom(file, series, sink);
    if (series != 0) refuse(file, "is no DICOM folder, so --series has nothing to choose from");
    if (start.find("NRRD") < 4) return read_nrrd(file, sink);
    if (type == ".nii" || type == ".hdr" || type == ".img") return read_nifti(file, sink);
    if (type == ".raw") return read_raw(file, sink);
    refuse_unknown(file, start);
}

// For each axis of the file's grid, the axis of ours that it becomes: the one that it is nearest
// to.
std::array<int, 3> nearest_axes(const glm::dmat4& to_patient) {
    std::array<int, 3> axes = {0, 1, 2};
    std::array<int, 3> best = axes;
    double best_fit = 0;
    do {
        double fit = 0;
        for (int i = 0; i < 3; ++i) fit += std::abs(normalize(to_patient[i])[axes[i]]);
        if (fit < best_fit + 1e-4) continue;
        best_fit = fit;
        best = axes;
    } while (std::ranges::next_permutation(axes).found);
    return best;
}

// Where a file's samples go in our volume.
struct Placing {
    std::ptrdiff_t first = 0;
    std::array<std::ptrdiff_t, 3> steps = {};
};

Placing lay_out(const ScanHeader& header, ScanFile& scan) {
    const std::array<int, 3> axes = nearest_axes(header.to_patient);
    ivec3& size = scan.volume.size;
    for (int i = 0; i < 3; ++i) size[axes[i]] = static_cast<int>(header.size[i]);
    const std::array<std::ptrdiff_t, 3> strides = {1, size.x, std::ptrdiff_t{size.x} * size.y};

    Placing placing;
    glm::dmat4 to_patient = header.to_patient;
    for (int i = 0; i < 3; ++i) {
        const int way = header.to_patient[i][axes[i]] < 0 ? -1 : 1;
        to_patient[axes[i]] = header.to_patient[i] * static_cast<double>(way);
        placing.steps[i] = way * strides[axes[i]];
        if (way > 0) continue;
        placing.first += (size[axes[i]] - 1) * strides[axes[i]];
        to_patient[3] += header.to_patient[i] * (header.size[i] - 1);
    }

    // Vertices can be 1/256 of a sample apart, which floats tell only within some 30,000 samples.
    const double finest =
        std::min({length(to_patient[0]), length(to_patient[1]), length(to_patient[2])});
    const dvec3 origin =
        origin_for(to_patient[3], to_patient * glm::dvec4(size, 1), 20'000 * finest);
    to_patient[3] -= glm::dvec4(origin, 0);
    scan.to_space = to_patient;
    scan.upright = transpose(turn_up_to('z'));
    scan.origin = glm::dmat3(mat3(scan.upright)) * origin;
    return placing;
}

ScanFile receive_scan(const Channel& channel) {
    ScanHeader header;
    ScanFile scan;
    channel.carry(header);
    scan.metres_per_unit = header.metres_per_unit;
    scan.has_labels = header.has_labels;
    const Placing placing = lay_out(header, scan);
    const ivec3 size = header.size;
    scan.volume.values.resize(header.slice_samples() * size.z);

    std::vector<float> slice;
    for (int z = 0; z < size.z; ++z) {
        channel.carry_list(slice);
        for (int y = 0; y < size.y; ++y) {
            const float* from = &slice[std::size_t{1} * y * size.x];
            float* to =
                &scan.volume.values[placing.first + y * placing.steps[1] + z * placing.steps[2]];
            for (int x = 0; x < size.x; ++x) to[x * placing.steps[0]] = from[x];
        }
    }
    return scan;
}

}  // namespace

ScanFile load_scan(const std::string& file, int series) {
    if (!fs::is_directory(file)) check_file(file, UINTMAX_MAX);
    const auto send = [&](const Channel& channel) {
        ScanSink sink{file, channel};
        read_scan(file, series, sink);
    };
    ScanFile scan;
    read_in_isolation(file, send, [&](const Channel& channel) { scan = receive_scan(channel); });
    return scan;
}
