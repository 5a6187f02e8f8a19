// NRRD files, as programs and people write them.
#include <teem/nrrd.h>
#include <zlib.h>

#include <bit>

#include "geometry/transform.hpp"
#include "helpers/meshes.hpp"
#include "helpers/run.hpp"
#include "io/scan_file.hpp"
#include "march/marching_cubes.hpp"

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

ScanFile text_scan(const std::string& lines) {
    return load_scan(Workspace().write(
        "a.nrrd", header("float", "encoding: text\n" + lines) + "1 1 1 1 1 1 1 nan 1 1 1 inf\n"));
}

TEST(Scans, KeepTheirSpacingAndWindOutwardWhenMirrored) {
    for (const char* lines :
         {"spacings: 2 0.5 -6", "space: RAS\nspacings: 2 0.5 6",
          "space: LPS\nspace directions: (0,2,0) (0.5,0,0) (0,0,6)\nspace origin: (9,9,9)"}) {
        const ScanFile scan = text_scan(lines);
        const Mesh grid = marching_cubes(scan.volume, 0.5f);
        const Mesh mesh = transformed(grid, scan.upright * scan.to_space);
        EXPECT_TRUE(is_closed(mesh));
        EXPECT_NEAR(enclosed_volume(mesh), 6 * enclosed_volume(grid), 1e-3);
    }
}

TEST(Scans, StandUprightAndUnmirrored) {
    // In each space: one unit to the patient's left, two to the front and three up.
    for (const auto& [space, point] :
         {std::pair("LPS", "(1,-2,3)"), {"RAS", "(-1,2,3)"}, {"LAS", "(1,2,3)"}}) {
        const ScanFile scan = load_scan(Workspace().write(
            "a.nrrd",
            std::string(
                "NRRD0004\ntype: uchar\ndimension: 3\nsizes: 1 1 1\nencoding: raw\nspace: ") +
                space +
                "\nspace directions: (1,0,0) (0,1,0) (0,0,1)\nspace units: \"microns\" \"um\" "
                "\"um\"\nspace origin: " +
                point + "\n\nx"));
        EXPECT_EQ(scan.upright * scan.to_space * vec4(0, 0, 0, 1), vec4(1, 3, 2, 1));
        EXPECT_EQ(scan.metres_per_unit, 1e-6);
    }
    EXPECT_EQ(text_scan("spacings: 1 1 1\nunits: \"inches\" \"Inch\" \"in\"").metres_per_unit,
              0.0254);
}

TEST(Scans, MayHaveLongHeadersAndAnyName) {
    const Workspace workspace;
    const std::string start = "NRRD0004\n#" + std::string(9000, 'x') +
                              "\nnote:=" + std::string(9000, 'y') +
                              "\ntype: uchar\ndimension: 3\nsizes: 2 1 1\nencoding: raw\n";
    workspace.write("a.raw", "ab");
    for (const auto& [name, rest] : {std::pair("a.nhdr", "data file: a.raw"),
                                     {"my%20dog.nrrd", "\nab\n"},
                                     {"b.nrrd", "line skip: 1\n\nhello\nab"}}) {
        EXPECT_EQ(load_scan(workspace.write(name, start + rest)).volume.values,
                  (std::vector<float>{97, 98}))
            << name;
    }
}

TEST(Scans, MayHaveAFourthAxisOfOneSampleOrOfLayers) {
    const Workspace workspace;
    const auto read = [&](const std::string& name, const std::string& lines) {
        return load_scan(workspace.write(
                             name, "NRRD0004\ntype: int\ndimension: 4\nencoding: text\n" + lines))
            .volume.values;
    };
    const std::vector<float> expected = {0, 5, 7};
    EXPECT_EQ(read("a.nrrd", "sizes: 1 3 1 1\nkinds: scalar domain domain domain\n\n0 5 7\n"),
              expected);
    EXPECT_EQ(read("a.nrrd", "sizes: 3 1 1 1\n\n0 5 7\n"), expected);
    const std::string layers = "sizes: 2 3 1 1\nkinds: list domain domain domain\n\n0 0 5 0 0 7\n";
    EXPECT_EQ(read("a.seg.nrrd", layers), expected);
    EXPECT_EQ(read("a.nrrd", "Segment0_Name:=liver\n" + layers), expected);
    EXPECT_THROW(read("a.nrrd", layers), BadInput);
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
             {start + "3\nsizes: 2 2 1\nencoding: raw\n\nabcdefgh", "2 times the data"},
             {start + "3\nsizes: 2 1 1\nencoding: text\n\n1,5 2,5\n", "'1,5'"},
             {start + "3\nsizes: 2 1 1\nencoding: text\n\n1, 2, 3\n", "more data"},
             {start + "3\nsizes: 1 1 1\nspacings: 1 1 2,5\nencoding: raw\n\na", "'2,5'"},
             {start + "3\n" + std::string(5000, 'x') + "\nencoding: raw\n\na", "line 4"},
             {start + "3\n" + std::string(5000, 'x') + ": 1\nencoding: raw\n\na", "line 4"},
             {"II*", "stack of pictures"},
             {"VOX 150", "MagicaVoxel"},
             {"P5 1 1 255 x", "not an NRRD"}}) {
        EXPECT_TRUE(is_refusal(
            workspace.run({"scans", "--volume", workspace.write("a.nrrd", text)}), cause));
    }
}

}  // namespace
