#include <zlib.h>

#include <bit>

#include "geometry/transform.hpp"
#include "io/scan_file.hpp"
#include "march/marching_cubes.hpp"
#include "march/threshold.hpp"
#include "support/meshes.hpp"
#include "support/run.hpp"

namespace {

const std::vector<float> values = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 100};

std::string header(const std::string& type, const std::string& more) {
    return "NRRD0004\ntype: " + type + "\ndimension: 3\nsizes: 3 2 2\n" + more + "\n\n";
}

template <typename Sample>
void expect_read(const std::string& type) {
    const Workspace workspace;
    for (const std::string order : {"little", "big"}) {
        std::string raw;
        for (const float value : values) {
            auto bytes =
                std::bit_cast<std::array<char, sizeof(Sample)>>(static_cast<Sample>(value));
            if ((order == "big") != (std::endian::native == std::endian::big)) {
                std::ranges::reverse(bytes);
            }
            raw.append(bytes.begin(), bytes.end());
        }
        workspace.write("data.raw", raw);
        gzFile packed = gzopen((workspace.path / "data.gz").string().c_str(), "wb");
        gzwrite(packed, raw.data(), raw.size());
        gzclose(packed);
        for (const auto& [encoding, file] : {std::pair("raw", "data.raw"), {"gzip", "data.gz"}}) {
            const std::string lines = "endian: " + order + "\nencoding: " + encoding;
            EXPECT_EQ(load_scan(workspace.write("a.nrrd", header(type, lines) +
                                                              read_file(workspace.path / file)))
                          .volume.values,
                      values);
            EXPECT_EQ(
                load_scan(workspace.write("a.nhdr", header(type, lines + "\ndata file: " + file)))
                    .volume.values,
                values);
        }
    }
}

TEST(Scans, HaveAnyTypeByteOrderAndEncoding) {
    expect_read<std::uint8_t>("uchar");
    expect_read<std::int16_t>("short");
    expect_read<std::uint32_t>("uint32");
    expect_read<std::int64_t>("int64");
    expect_read<float>("float");
    expect_read<double>("double");
}

TEST(Scans, MayHaveAHandWrittenDetachedHeader) {
    const Workspace workspace;
    workspace.write("a.raw", "ab");
    const std::string file =
        workspace.write("a.nhdr",
                        "\xEF\xBB\xBFNRRD0004 \r\ntype: uchar\r\n \r\ndimension: 3\r\nsizes: 2 1 "
                        "1\r\nencoding: raw\r\ndata file: a.raw");
    EXPECT_EQ(load_scan(file).volume.values, (std::vector<float>{97, 98}));
}

Scan text_scan(const std::string& lines) {
    return load_scan(Workspace().write(
        "a.nrrd", header("float", "encoding: text\n" + lines) + "1 1 1 1 1 1 1 nan 1 1 1 inf\n"));
}

TEST(Scans, KeepTheirSpacingAndWindOutwardWhenMirrored) {
    const Mesh grid = marching_cubes(text_scan("content: x").volume, 0.5f);
    for (const char* lines :
         {"spacings: 2 0.5 -6",
          "space: LPS\nspace directions: (0,2,0) (0.5,0,0) (0,0,6)\nspace origin: (9,9,9)"}) {
        const Scan scan = text_scan(lines);
        const Mesh mesh = transformed(grid, scan.upright * scan.to_space);
        EXPECT_TRUE(is_closed(mesh));
        EXPECT_NEAR(enclosed_volume(mesh), 6 * enclosed_volume(grid), 1e-3);
    }
}

TEST(Scans, StandUprightAndUnmirrored) {
    // In each space: one unit to the patient's left, two to the front and three up.
    for (const auto& [space, point] :
         {std::pair("LPS", vec4(1, -2, 3, 1)), {"RAS", {-1, 2, 3, 1}}, {"LAS", {1, 2, 3, 1}}}) {
        const Scan scan = text_scan(
            std::string("space: ") + space +
            "\nspace directions: (1,0,0) (0,1,0) (0,0,1)\nspace units: \"microns\" \"um\" \"um\"");
        EXPECT_EQ(scan.upright * point, vec4(1, 3, 2, 1));
        EXPECT_EQ(scan.metres_per_unit, 1e-6f);
    }
}

TEST(Scans, AreRefusedByName) {
    const Workspace workspace;
    const std::string start = "NRRD0004\ntype: uchar\ndimension: ";
    for (const auto& [text, cause] : std::map<std::string, std::string>{
             {start + "2\nsizes: 2 2\nencoding: raw\n\nabcd", "2D"},
             {start + "3\nsizes: 3 1 1\nkinds: RGB-color domain domain\nencoding: raw\n\nabc",
              "vector-valued"},
             {start + "3\nsizes: 1024 1024 1024\nencoding: raw\n\nabc", "truncated"},
             {start + "3\nsizes: 1024 1024 1024\nencoding: gzip\n\nabc", "truncated"},
             {start + "3\nsizes: 2 2 2\nencoding: text\n\n1 2 3 4 5 6", "truncated"},
             {start + "3\nsizes: 9000 9000 9000\nencoding: raw\n\nabc", "limit"},
             {start + "3\nsizes: 1 1 1\nencoding: raw\ndata file: gone.raw\n", "gone.raw"},
             {"P5 1 1 255 x", "not an NRRD"}}) {
        EXPECT_TRUE(is_refusal(
            workspace.run({"33-scans", "--volume", workspace.write("a.nrrd", text)}), cause));
    }
}

TEST(Level, LiesMidwayBetweenTwoMaterials) {
    EXPECT_NEAR(choose_level({{7, 1, 1}, {-1000, -990, -1010, -1000, 0, missing, INFINITY}}), -500,
                5);
    EXPECT_EQ(choose_level({{2, 1, 1}, {7, 7}}), 7);
}

}  // namespace
