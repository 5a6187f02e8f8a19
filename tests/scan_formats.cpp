// One scan, as NRRD, NIfTI and DICOM.
#include <gdcmImageChangeTransferSyntax.h>
#include <gdcmImageReader.h>
#include <gdcmWriter.h>
#include <nifti2_io.h>
#include <teem/nrrd.h>
#include <zlib.h>

#include "helpers/bytes.hpp"
#include "helpers/meshes.hpp"
#include "helpers/run.hpp"
#include "io/model_file.hpp"
#include "io/scan_file.hpp"
#include "io/text.hpp"

using namespace std::string_literals;

namespace {

// In DICOM's space. The samples are 0.5, 0.75 and 2 mm apart, from (-4, -8, 100).
const ivec3 size(8, 6, 5);

// A block, with a thumb on the patient's left, at the front and at the top.
short value_at(ivec3 p) {
    const bool in_block = p == clamp(p, {1, 1, 1}, {4, 4, 3});
    return static_cast<short>(in_block || p == ivec3(5, 1, 3) ? 40 + p.x + 9 * p.y : -1000 + p.z);
}

std::string nrrd() {
    std::vector<short> values;
    for_each_point(ivec3(0), size, [&](ivec3 p) { values.push_back(value_at(p)); });
    return "NRRD0004\ntype: short\ndimension: 3\nsizes: 8 6 5\nspace: RAS\nendian: "
           "little\nencoding: raw\n"
           "space directions: (-0.5,0,0) (0,-0.75,0) (0,0,2)\nspace origin: (4,8,100)\n\n" +
           bytes_of(values);
}

// In slices from right to left, with rows that run down, and stored as twice the value plus 2000.
std::string nifti(short volumes = 1) {
    nifti_1_header header{};
    header.sizeof_hdr = 348;
    std::ranges::copy(std::array<short, 8>{4, 5, 6, 8, volumes, 1, 1, 1}, header.dim);
    std::ranges::fill(header.pixdim, 1);
    header.datatype = DT_INT16;
    header.bitpix = 16;
    header.vox_offset = 352;
    header.scl_slope = 0.5f;
    header.scl_inter = -1000;
    header.sform_code = 1;
    std::ranges::copy(std::array{0.0f, 0.0f, -0.5f, 4.0f}, header.srow_x);
    std::ranges::copy(std::array{0.0f, -0.75f, 0.0f, 8.0f}, header.srow_y);
    std::ranges::copy(std::array{-2.0f, 0.0f, 0.0f, 108.0f}, header.srow_z);
    std::ranges::copy("n+1", header.magic);
    std::vector<short> values;
    for_each_point(ivec3(0), {5, 6, 8}, [&](ivec3 p) {
        values.push_back(2 * value_at({p.z, p.y, 4 - p.x}) + 2000);
    });
    return bytes_of({header}) + "\0\0\0\0"s + bytes_of(values);
}

std::string element(int group, int number, const std::string& kind, std::string value) {
    if (value.size() % 2 == 1) value += kind == "UI" ? '\0' : ' ';
    const std::string length =
        kind == "OW" ? "\0\0"s + bytes_of<std::uint32_t>({static_cast<std::uint32_t>(value.size())})
                     : bytes_of<short>({static_cast<short>(value.size())});
    return bytes_of<short>({static_cast<short>(group), static_cast<short>(number)}) + kind +
           length + value;
}

// Each slice has its own intercept, and the instance numbers say nothing of the order.
std::string dicom_slice(int z, const std::string& series = "1",
                        const std::string& ways = R"(1\0\0\0\1\0)") {
    std::vector<short> values;
    for_each_point({0, 0, z}, {8, 6, z + 1},
                   [&](ivec3 p) { values.push_back(value_at(p) + 1000 + z); });
    const std::string ct = "1.2.840.10008.5.1.4.1.1.2";
    const std::string instance = "1.2.3." + series + "." + std::to_string(1 + z * 3 % 7);
    const std::string meta = element(2, 2, "UI", ct) + element(2, 3, "UI", instance) +
                             element(2, 0x10, "UI", "1.2.840.10008.1.2.1");
    const auto count = [](int number, short value) {
        return element(0x28, number, "US", bytes_of({value}));
    };
    return std::string("DICM").insert(0, 128, '\0') +
           element(2, 0, "UL", bytes_of({static_cast<int>(meta.size())})) + meta +
           element(8, 0x16, "UI", ct) + element(8, 0x18, "UI", instance) +
           element(8, 0x60, "CS", "CT") + element(8, 0x103E, "LO", "SECRET head") +
           element(0x10, 0x10, "PN", "SECRET^NAME") + element(0x10, 0x20, "LO", "SECRET1") +
           element(0x20, 0x0E, "UI", "1.2.3." + series) + element(0x20, 0x11, "IS", series) +
           element(0x20, 0x32, "DS", R"(-4\-8\)" + std::to_string(100 + 2 * z)) +
           element(0x20, 0x37, "DS", ways) + count(2, 1) + element(0x28, 4, "CS", "MONOCHROME2") +
           count(0x10, 6) + count(0x11, 8) + element(0x28, 0x30, "DS", R"(0.75\0.5)") +
           count(0x100, 16) + count(0x101, 16) + count(0x102, 15) + count(0x103, 1) +
           element(0x28, 0x1052, "DS", std::to_string(-1000 - z)) +
           element(0x28, 0x1053, "DS", "1") + element(0x7FE0, 0x10, "OW", bytes_of(values));
}

struct Formats : testing::Test, Workspace {
    std::string slice_name(int z) const { return "SECRET/sub/IM" + std::to_string(z * 2 % 5); }
    std::string folder = (path / "SECRET").string();

    Formats() {
        for (int z = 0; z < size.z; ++z) write(slice_name(z), dicom_slice(z));
        write("SECRET/DICOMDIR",
              dicom_slice(0).substr(0, 132) + element(2, 2, "UI", "1.2.840.10008.1.3.10"));
        write("SECRET/notes.txt", "not a slice");
    }

    Outcome exporting(const std::string& scan, Arguments more = {}) const {
        more.insert(more.begin(), {"export", "--size", "64x32", "--out", "o", "--volume", scan,
                                   "--export", "head.stl"});
        return run(more);
    }

    std::string stl_of(const std::string& scan, const Arguments& more = {}) const {
        const Outcome outcome = exporting(scan, more);
        return outcome.status == 0 ? read_file(path / "head.stl") : outcome.output;
    }
};

TEST_F(Formats, GiveOneUprightUnmirroredClosedMeshInMillimetres) {
    const std::string expected = stl_of(write("a.nrrd", nrrd()));
    const Mesh mesh = load_model((path / "head.stl").string(), "y").parts.at(0).mesh;
    EXPECT_TRUE(is_closed(mesh));
    EXPECT_NEAR(enclosed_volume(mesh), 49 * 0.5 * 0.75 * 2, 6);
    const vec3 thumb = std::ranges::max(mesh.positions, {}, [](vec3 p) { return p.x; });
    EXPECT_LT(distance(thumb, {-4 + 5.5f * 0.5f, -8 + 0.75f, 106}), 0.05f);

    gzFile packed = gzopen((path / "a.nii.gz").string().c_str(), "wb");
    gzwrite(packed, nifti().data(), nifti().size());
    gzclose(packed);
    for (const std::string& scan : {write("b.NII", nifti()), "a.nii.gz"s, folder, slice_name(2)}) {
        EXPECT_TRUE(stl_of(scan) == expected) << scan << ": " << exporting(scan).output;
    }
}

TEST_F(Formats, OfDicomMayBeCompressed) {
    const std::vector<float> expected = load_scan(folder).volume.values;
    using Syntax = gdcm::TransferSyntax;
    const std::array syntaxes = {Syntax::JPEGLosslessProcess14_1, Syntax::JPEGLSLossless,
                                 Syntax::RLELossless, Syntax::ImplicitVRLittleEndian};
    for (int z = 0; z < std::ssize(syntaxes); ++z) {
        const std::string file = (path / slice_name(z)).string();
        gdcm::ImageReader reader;
        reader.SetFileName(file.c_str());
        ASSERT_TRUE(reader.Read());
        gdcm::ImageChangeTransferSyntax change;
        change.SetTransferSyntax(syntaxes[z]);
        change.SetInput(reader.GetImage());
        ASSERT_TRUE(change.Change());
        reader.GetFile().GetDataSet().Replace(change.GetOutput().GetDataElement());
        reader.GetFile().GetHeader().SetDataSetTransferSyntax(syntaxes[z]);
        reader.GetFile().GetHeader().Remove({2, 0x10});
        gdcm::Writer writer;
        writer.SetFile(reader.GetFile());
        writer.SetFileName(file.c_str());
        ASSERT_TRUE(writer.Write());
    }
    EXPECT_EQ(load_scan(folder).volume.values, expected);
}

TEST_F(Formats, OfDicomPassOverScoutsAndCopiesButAskWhichSeries) {
    const std::string expected = stl_of(folder);
    write("SECRET/scout", dicom_slice(9, "1", R"(0\1\0\0\0\-1)"));
    write("SECRET/copy", dicom_slice(3));
    EXPECT_TRUE(stl_of(folder) == expected);

    for (int z = 0; z < 3; ++z) write("SECRET/other" + std::to_string(z), dicom_slice(z, "7"));
    EXPECT_TRUE(
        is_refusal(exporting(folder),
                   "--series N: 1 (CT, series number 1, 8x6x5); 2 (CT, series number 7, 8x6x3)"));
    EXPECT_TRUE(stl_of(folder, {"--series", "1"}) == expected);
    EXPECT_EQ(load_scan(folder, 2).volume.size, ivec3(8, 6, 3));
}

TEST_F(Formats, OfDicomLeaveOutStatedPaddingAndADamagedStranger) {
    std::string slice = dicom_slice(0);
    slice.insert(slice.find(element(0x28, 0x1052, "DS", "-1000")),
                 element(0x28, 0x120, "SS", bytes_of<short>({0})));
    write(slice_name(0), slice);
    write("SECRET/odd", dicom_slice(0, "9", "north"));
    const Volume volume = load_scan(folder).volume;
    EXPECT_TRUE(std::isnan(volume.at({3, 3, 0})));
    EXPECT_EQ(volume.at({0, 0, 1}), -999);
}

TEST_F(Formats, NameNoPatient) {
    for (const char* name : {"a.stl", "a.glb", "a.obj"}) {
        ASSERT_EQ(exporting(folder, {"--export", name}).status, 0);
        EXPECT_EQ(read_file(path / name).find("SECRET"), std::string::npos);
    }
    EXPECT_EQ(count_differing(frame({"scans", "--volume", folder}),
                              frame({"scans", "--volume", write("a.nrrd", nrrd())})),
              0);
}

TEST_F(Formats, AreRefusedWhenPartIsMissing) {
    EXPECT_TRUE(is_refusal(exporting(write("a.nii", nifti().substr(0, 700))), "truncated"));
    EXPECT_TRUE(is_refusal(exporting(write("a.nii", nifti(2))), "series of 2 volumes"));
    write(slice_name(2), dicom_slice(2).substr(0, dicom_slice(2).size() - 20));
    EXPECT_TRUE(is_refusal(exporting(folder), "truncated"));
    fs::remove(path / slice_name(2));
    EXPECT_TRUE(is_refusal(exporting(folder), "from 2 to 4 mm apart"));
}

}  // namespace
