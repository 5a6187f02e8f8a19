#include <zlib.h>

#include "image/texture.hpp"
#include "io/image_file.hpp"
#include "stage/choose_atlas.hpp"
#include "support/run.hpp"

using namespace std::string_literals;

namespace {

std::string big_endian(std::uint32_t n) {
    return {static_cast<char>(n >> 24), static_cast<char>(n >> 16), static_cast<char>(n >> 8),
            static_cast<char>(n)};
}

std::string chunk(const std::string& type_and_data) {
    const std::vector<Bytef> bytes(type_and_data.begin(), type_and_data.end());
    return big_endian(bytes.size() - 4) + type_and_data +
           big_endian(crc32(0, bytes.data(), bytes.size()));
}

// A PNG of two pixels side by side.
std::string png(char bits, char kind, const std::string& samples,
                const std::string& more_chunks = "") {
    std::vector<Bytef> row(samples.size() + 1);
    std::ranges::copy(samples, row.begin() + 1);
    std::vector<Bytef> packed(100);
    uLongf size = packed.size();
    compress(packed.data(), &size, row.data(), row.size());
    return "\x89PNG\r\n\x1A\n" +
           chunk("IHDR" + big_endian(2) + big_endian(1) + bits + kind + "\0\0\0"s) + more_chunks +
           chunk("IDAT" + std::string(packed.data(), packed.data() + size)) + chunk("IEND");
}

Atlas atlas_of(const std::string& bytes, std::optional<int> tile = {}) {
    const Workspace workspace;
    Stage stage{};
    stage.options.textures = workspace.write("tiles.png", bytes);
    stage.options.tile = tile;
    return choose_atlas(stage);
}

std::vector<Color> two_tiles(const std::string& bytes) {
    const Atlas atlas = atlas_of(bytes);
    return {atlas.tile(0).at(0, 0), atlas.tile(1).at(0, 0)};
}

TEST(Atlas, ReadsEveryKindOfPng) {
    const Color backing = rgb(96, 96, 104);
    EXPECT_EQ(two_tiles(png(1, 0, "\x40")), (std::vector{rgb(0, 0, 0), rgb(255, 255, 255)}));
    EXPECT_EQ(two_tiles(png(16, 2, "\1\1\2\2\3\3\4\4\5\5\6\6")),
              (std::vector{rgb(1, 2, 3), rgb(4, 5, 6)}));
    EXPECT_EQ(two_tiles(png(8, 6, "\1\2\3\xFF\4\5\6\0"s)), (std::vector{rgb(1, 2, 3), backing}));
    EXPECT_EQ(two_tiles(png(4, 3, "\x10", chunk("PLTE\1\2\3\4\5\6") + chunk("tRNS\0"s))),
              (std::vector{rgb(4, 5, 6), backing}));
}

TEST(Atlas, NumbersAGridOfTilesAndWraps) {
    Image picture(12, 8);
    picture.at(5, 6) = rgb(9, 9, 9);
    const Atlas grid = atlas_of(encode_png(picture));
    EXPECT_EQ(grid.tiles.size(), 6U);
    EXPECT_EQ(grid.tile(10).at(1, 2), rgb(9, 9, 9));
    EXPECT_EQ(atlas_of(encode_png(picture), 2).tiles.size(), 24U);
    EXPECT_EQ(atlas_of(encode_png(Image(48, 48))).tile(395).width, 48);
    EXPECT_THROW(atlas_of(encode_png(picture), 9), BadInput);
    EXPECT_THROW(atlas_of(encode_png(Image(400, 301))), BadInput);
}

TEST(Texture, EdgesStayInside) {
    for (const int side : {1, 48}) {
        EXPECT_EQ(texel_number(1, side), side - 1);
        EXPECT_EQ(texel_number(-1e-7f, side), 0);
        EXPECT_EQ(sample(Image(side, side, 7), {1, 1}), 7U);
    }
}

}  // namespace
