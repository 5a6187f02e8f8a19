#include "io/scans/nifti.hpp"

#include <nifti2_io.h>

#include <map>
#include <memory>

namespace {

Samples samples_of(const nifti_image& image, const fs::path& file) {
    const std::map<int, Scalar> types = {
        {DT_INT8, Scalar::int8},      {DT_UINT8, Scalar::uint8},   {DT_INT16, Scalar::int16},
        {DT_UINT16, Scalar::uint16},  {DT_INT32, Scalar::int32},   {DT_UINT32, Scalar::uint32},
        {DT_INT64, Scalar::int64},    {DT_UINT64, Scalar::uint64}, {DT_FLOAT32, Scalar::float32},
        {DT_FLOAT64, Scalar::float64}};
    if (!types.contains(image.datatype))
        refuse(file, "is vector-valued; a scan needs one number per sample");
    constexpr int low_byte_first = 1;
    Samples samples{types.at(image.datatype),
                    image.byteorder == low_byte_first ? std::endian::little : std::endian::big};
    if (image.scl_slope != 0) {
        samples.slope = image.scl_slope;
        samples.intercept = image.scl_inter;
    }
    return samples;
}

// NIfTI's x runs to the right and its y to the front. Of its two matrices, the general one counts.
glm::dmat4 to_patient(const nifti_image& image) {
    const nifti_dmat44& rows = image.sform_code > 0 ? image.sto_xyz : image.qto_xyz;
    glm::dmat4 matrix(1);
    for (int column = 0; column < 4; ++column) {
        matrix[column] = {-rows.m[0][column], -rows.m[1][column], rows.m[2][column], column == 3};
    }
    return matrix;
}

}  // namespace

void read_nifti(const fs::path& file, ScanSink& sink) {
    const std::unique_ptr<nifti_image, decltype(&nifti_image_free)> image(
        nifti_image_read(file.string().c_str(), 0), nifti_image_free);
    if (!image) refuse(file, "has no whole NIfTI header");
    check_file(image->fname, UINTMAX_MAX);
    if (image->nifti_type == NIFTI_FTYPE_ANALYZE) {
        refuse(
            file,
            "is in the Analyze format, which does not say which side is left; convert it to NIfTI");
    }
    const ScanHeader header{{image->nx, image->ny, image->nz},
                            to_patient(*image),
                            image->xyz_units == NIFTI_UNITS_METER    ? 1
                            : image->xyz_units == NIFTI_UNITS_MICRON ? 1e-6
                                                                     : 1e-3,
                            image->intent_code == NIFTI_INTENT_LABEL};
    if (image->dim[0] < 3)
        refuse(file, "is " + std::to_string(image->dim[0]) + "D; a scan needs three dimensions");
    sink.check_size(header.size);
    if (const auto volumes = image->nvox / (image->nx * image->ny * image->nz); volumes != 1) {
        refuse(file, "is a series of " + std::to_string(volumes) +
                         " volumes; save the one that you want on its own");
    }
    // Deflate packs no better than 1032 to 1.
    const fs::path data =
        image->nifti_type == NIFTI_FTYPE_NIFTI1_1 || image->nifti_type == NIFTI_FTYPE_NIFTI2_1
            ? file
            : image->iname;
    check_file(data, UINTMAX_MAX);
    const double most = fs::file_size(data) * (extension_of(data) == ".gz" ? 1040.0 : 1.0);
    const double claimed = static_cast<double>(image->nvox) * image->nbyper;
    check_data_size(data, std::min(most, claimed), claimed);

    const Samples samples = samples_of(*image, file);
    sink.begin(header);
    sink.add_slices(data, image->iname_offset, header, samples);
}
