#include "io/scans/nrrd_geometry.hpp"

#include <algorithm>
#include <map>

#include "io/text.hpp"

namespace {

glm::dmat4 grid_to_space(const Nrrd& nrrd, const std::vector<unsigned>& axes) {
    glm::dmat4 matrix(1);
    for (int i = 0; i < 3; ++i) {
        const NrrdAxisInfo& axis = nrrd.axis[axes[i]];
        if (!std::isnan(axis.spaceDirection[0])) {
            matrix[i] = {axis.spaceDirection[0], axis.spaceDirection[1], axis.spaceDirection[2], 0};
        } else {
            // Older files give a spacing, or the ends of the axis. Samples are cells unless they
            // say not.
            const bool nodes = axis.center == nrrdCenterNode;
            const double between_ends = (axis.max - axis.min) / (axis.size - nodes);
            matrix[i][i] = std::isfinite(axis.spacing)   ? axis.spacing
                           : std::isfinite(between_ends) ? between_ends
                                                         : 1;
            if (std::isfinite(axis.min)) matrix[3][i] = axis.min + (nodes ? 0 : matrix[i][i] / 2);
        }
        if (std::isfinite(nrrd.spaceOrigin[i])) matrix[3][i] = nrrd.spaceOrigin[i];
    }
    return matrix;
}

// A file that names no anatomy is taken to be in DICOM's space, so that its slices are stacked
// upward.
glm::dmat4 space_to_patient(int space) {
    const bool x_is_right = space == nrrdSpaceRightAnteriorSuperior;
    glm::dmat4 matrix(1);
    if (x_is_right || space == nrrdSpace3DLeftHanded) matrix[0][0] = -1;
    if (x_is_right || space == nrrdSpaceLeftAnteriorSuperior) matrix[1][1] = -1;
    return matrix;
}

double metres_in(const char* unit, const fs::path& file) {
    const std::map<std::string, double> known = {
        {"", 1e-3},           {"mm", 1e-3},         {"millimeter", 1e-3}, {"millimetre", 1e-3},
        {"pixel", 1e-3},      {"voxel", 1e-3},      {"???", 1e-3},        {"m", 1},
        {"meter", 1},         {"metre", 1},         {"cm", 1e-2},         {"centimeter", 1e-2},
        {"centimetre", 1e-2}, {"inch", 0.0254},     {"inches", 0.0254},   {"in", 0.0254},
        {"um", 1e-6},         {"µm", 1e-6},         {"μm", 1e-6},         {"micron", 1e-6},
        {"micrometer", 1e-6}, {"micrometre", 1e-6}, {"nm", 1e-9},         {"nanometer", 1e-9},
        {"nanometre", 1e-9}};
    std::string name = lower_case(unit ? unit : "");
    if (!known.contains(name) && name.size() > 3 && name.ends_with('s')) name.pop_back();
    if (!known.contains(name)) {
        refuse(file, "is measured in '" + name +
                         "', which is no length that we know; use m, cm, mm, um or nm");
    }
    return known.at(name);
}

}  // namespace

std::vector<unsigned> grid_axes(const fs::path& file, const Nrrd& nrrd, bool is_segmentation) {
    const auto has_direction = [](const NrrdAxisInfo& axis) {
        return !std::isnan(axis.spaceDirection[0]);
    };
    const bool has_directions = std::any_of(nrrd.axis, nrrd.axis + nrrd.dim, has_direction);
    std::vector<unsigned> axes;
    for (unsigned i = 0; i < nrrd.dim; ++i) {
        const NrrdAxisInfo& axis = nrrd.axis[i];
        const bool is_place = axis.kind == nrrdKindUnknown || axis.kind == nrrdKindDomain ||
                              axis.kind == nrrdKindSpace;
        if (has_directions ? has_direction(axis)
                           : is_place || (axis.kind == nrrdKindTime && nrrd.dim == 3)) {
            axes.push_back(i);
        } else if (axis.size > 1 && !is_segmentation) {
            refuse(file,
                   "is vector-valued, or a series of volumes; a scan needs one number per sample");
        }
    }
    for (std::size_t i = axes.size(); i-- > 0;) {
        if (axes.size() > 3 && nrrd.axis[axes[i]].size == 1)
            axes.erase(axes.begin() + static_cast<int>(i));
    }
    if (axes.size() != 3)
        refuse(file, "is " + std::to_string(axes.size()) + "D; a scan needs three dimensions");
    return axes;
}

glm::dmat4 grid_to_patient(const Nrrd& nrrd, const std::vector<unsigned>& axes) {
    return space_to_patient(nrrd.space) * grid_to_space(nrrd, axes);
}

double metres_per_unit(const fs::path& file, const Nrrd& nrrd, const std::vector<unsigned>& axes) {
    const auto unit = [&](int i) {
        return metres_in(
            nrrd.spaceUnits[i] != nullptr ? nrrd.spaceUnits[i] : nrrd.axis[axes[i]].units, file);
    };
    if (unit(1) != unit(0) || unit(2) != unit(0))
        refuse(file, "has different units on different axes");
    return unit(0);
}
