#include "io/scan_file.hpp"

#include <teem/nrrd.h>

#include <fstream>
#include <map>
#include <memory>

#include "io/file.hpp"
#include "io/text.hpp"

namespace {

constexpr double most_samples = 1280.0 * 1280 * 1280;
constexpr std::size_t longest_side = 16384;

struct NrrdFile {
    std::unique_ptr<Nrrd, decltype(&nrrdNuke)> nrrd{nrrdNew(), nrrdNuke};
    std::unique_ptr<NrrdIoState, decltype(&nrrdIoStateNix)> state{nrrdIoStateNew(), nrrdIoStateNix};
};

// People write detached headers by hand, and Teem refuses one with a trailing blank, a byte order
// mark or no final line break. So it is given a tidy copy.
int load_detached(const std::string& file, const NrrdFile& read) {
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> copy(std::tmpfile(), std::fclose);
    if (!copy) refuse(file, "needs a temporary file, which cannot be made");
    for (const std::string& line : split_lines(read_file(file))) {
        if (!trim(line).empty()) std::fputs((std::string(trim(line)) + "\n").c_str(), copy.get());
    }
    std::rewind(copy.get());
    read.state->path = airStrdup(fs::absolute(file).parent_path().string().c_str());
    return nrrdRead(read.nrrd.get(), copy.get(), read.state.get());
}

NrrdFile read_nrrd(const std::string& file, bool header_only) {
    NrrdFile read;
    nrrdStateVerboseIO = 0;
    read.state->skipData = read.state->keepNrrdDataFileOpen = header_only;
    const bool is_detached = extension_of(file) == ".nhdr" && fs::file_size(file) < 4096;
    if ((is_detached ? load_detached(file, read)
                     : nrrdLoad(read.nrrd.get(), file.c_str(), read.state.get())) == 0)
        return read;
    // Teem lists the calls that failed, and the last line has the cause.
    const std::unique_ptr<char, decltype(&std::free)> report(biffGetDone(NRRD), std::free);
    const std::string cause = split_lines(report.get()).back();
    refuse(file, std::string(header_only ? "has a bad header:" : "is truncated or damaged:") +
                     cause.substr(cause.find(':') + 1));
}

// How many bytes the one data file has after the header, if there is just one.
std::optional<double> stored_bytes(NrrdIoState& state) {
    if (state.dataFile == nullptr) return std::nullopt;
    const long start = std::ftell(state.dataFile);
    std::fseek(state.dataFile, 0, SEEK_END);
    const long end = std::ftell(state.dataFile);
    state.dataFile = airFclose(state.dataFile);
    return end - start;
}

void check_header(const std::string& file) {
    check_file(file, UINTMAX_MAX);
    std::string start(7, ' ');
    std::ifstream(file, std::ios::binary).read(start.data(), std::ssize(start));
    if (start.find("NRRD") == std::string::npos) refuse(file, "is not an NRRD file or header");

    const NrrdFile header = read_nrrd(file, true);
    const std::optional<double> stored = stored_bytes(*header.state);
    const Nrrd& nrrd = *header.nrrd;
    double samples = 1;
    for (unsigned i = 0; i < nrrd.dim; ++i) {
        const NrrdAxisInfo& axis = nrrd.axis[i];
        const bool off_grid = nrrd.spaceDim > 0 && std::isnan(axis.spaceDirection[0]);
        if (off_grid || nrrdKindSize(axis.kind) > 1 || axis.kind == nrrdKindVector ||
            axis.kind == nrrdKindList) {
            refuse(file, "is vector-valued; a scan needs one number per sample");
        }
        samples *= axis.size;
        if (axis.size > longest_side || samples > most_samples) {
            refuse(file, "is past the limit of 1280^3 samples, and 16384 a side");
        }
    }
    if (nrrd.dim != 3) {
        refuse(file, "is " + std::to_string(nrrd.dim) + "D; a scan needs three dimensions");
    }
    if (nrrd.type == nrrdTypeBlock) refuse(file, "holds blocks, not numbers");
    if (nrrd.spaceDim != 0 && nrrd.spaceDim != 3) refuse(file, "lies in a space that is not 3D");

    const NrrdEncoding* encoding = header.state->encoding;
    const double bytes = samples * nrrdElementSize(&nrrd);
    const double least = encoding == nrrdEncodingRaw    ? bytes
                         : encoding == nrrdEncodingGzip ? bytes / 1040
                         : encoding->isCompression      ? 0
                                                        : samples;
    if (stored && *stored < least) {
        refuse(file, "is truncated: it holds less data than its header claims");
    }
}

glm::mat4 grid_to_space(const Nrrd& nrrd) {
    glm::mat4 matrix(1);
    for (int i = 0; i < 3; ++i) {
        const NrrdAxisInfo& axis = nrrd.axis[i];
        if (nrrd.spaceDim == 3) {
            matrix[i] = {axis.spaceDirection[0], axis.spaceDirection[1], axis.spaceDirection[2], 0};
            if (std::isfinite(nrrd.spaceOrigin[i])) {
                matrix[3][i] = static_cast<float>(nrrd.spaceOrigin[i]);
            }
            continue;
        }
        // Older files give a spacing, or the ends of the axis. Samples are cells unless they say
        // not.
        const bool nodes = axis.center == nrrdCenterNode;
        const double between_ends = (axis.max - axis.min) / (axis.size - nodes);
        const double step = std::isfinite(axis.spacing)   ? axis.spacing
                            : std::isfinite(between_ends) ? between_ends
                                                          : 1;
        matrix[i][i] = static_cast<float>(step);
        if (std::isfinite(axis.min)) {
            matrix[3][i] = static_cast<float>(axis.min + (nodes ? 0 : step / 2));
        }
    }
    return matrix;
}

// Our x is the patient's left, y is superior and z anterior. A file that names no anatomy is taken
// as DICOM's left-posterior-superior, so that its slices are stacked upward.
glm::mat4 upright_for(int space) {
    const bool x_is_right = space == nrrdSpaceRightAnteriorSuperior;
    const bool y_is_front = x_is_right || space == nrrdSpaceLeftAnteriorSuperior;
    const float left = x_is_right || space == nrrdSpace3DLeftHanded ? -1 : 1;
    return glm::mat4(glm::mat3({left, 0, 0}, {0, 0, y_is_front ? 1 : -1}, {0, 1, 0}));
}

float metres_in(const char* unit, const std::string& file) {
    const std::map<std::string, float> known = {
        {"", 1e-3f},           {"mm", 1e-3f},        {"millimeter", 1e-3f}, {"millimetre", 1e-3f},
        {"pixel", 1e-3f},      {"voxel", 1e-3f},     {"???", 1e-3f},        {"m", 1},
        {"meter", 1},          {"metre", 1},         {"cm", 1e-2f},         {"centimeter", 1e-2f},
        {"centimetre", 1e-2f}, {"inch", 0.0254f},    {"um", 1e-6f},         {"µm", 1e-6f},
        {"μm", 1e-6f},         {"micron", 1e-6f},    {"micrometer", 1e-6f}, {"micrometre", 1e-6f},
        {"nm", 1e-9f},         {"nanometer", 1e-9f}, {"nanometre", 1e-9f}};
    std::string name = lower_case(unit ? unit : "");
    if (name.size() > 3 && name.ends_with('s')) name.pop_back();
    if (!known.contains(name)) {
        refuse(file, "is measured in '" + name +
                         "', which is no length that we know; use m, cm, mm, um or nm");
    }
    return known.at(name);
}

}  // namespace

Scan load_scan(const std::string& file) {
    check_header(file);
    const NrrdFile whole = read_nrrd(file, false);
    const Nrrd& nrrd = *whole.nrrd;
    const auto unit = [&](int i) {
        return metres_in(nrrd.spaceDim == 3 ? nrrd.spaceUnits[i] : nrrd.axis[i].units, file);
    };
    Scan scan{{{nrrd.axis[0].size, nrrd.axis[1].size, nrrd.axis[2].size}, {}},
              grid_to_space(nrrd),
              upright_for(nrrd.space),
              unit(0)};
    if (unit(1) != unit(0) || unit(2) != unit(0)) {
        refuse(file, "has different units on different axes");
    }
    if (!std::isnormal(determinant(glm::dmat4(scan.to_space)))) {
        refuse(file, "has axes that do not span three dimensions");
    }

    scan.volume.values.resize(nrrdElementNumber(&nrrd));
    const auto as_float = nrrdFLookup[nrrd.type];
    for (std::size_t i = 0; i < scan.volume.values.size(); ++i) {
        scan.volume.values[i] = as_float(nrrd.data, i);
    }
    return scan;
}
