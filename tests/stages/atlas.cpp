#include <zlib.h>

#include "helpers/run.hpp"
#include "image/texture.hpp"
#include "io/image_file.hpp"
#include "stage/choose_atlas.hpp"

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
    EXPECT_EQ(grid.tile(4).at(1, 2), rgb(9, 9, 9));
    EXPECT_EQ(grid.tile(16).at(1, 2), rgb(9, 9, 9));
    EXPECT_EQ(atlas_of(encode_png(picture), 2).tiles.size(), 24U);
    EXPECT_EQ(atlas_of(encode_png(Image(48, 48))).tile(395).width, 48);
    EXPECT_THROW(atlas_of(encode_png(picture), 9), BadInput);
    EXPECT_THROW(atlas_of(encode_png(Image(400, 301)), 1), BadInput);
}

Color color_of_tile(int number) {
    return rgb(number * 83 % 256, number * 47 % 200, 90);
}

Image sheet_of(ivec2 tiles, int side, int spacing, int margin) {
    const ivec2 size = tiles * (side + spacing) - spacing + 2 * margin;
    Image sheet(size.x, size.y, margin == 2 ? 0 : rgb(255, 0, 255));
    for (int i = 0; i < tiles.x * tiles.y; ++i) {
        const ivec2 corner = ivec2(i % tiles.x, i / tiles.x) * (side + spacing) + margin;
        fill_rectangle(sheet, corner, corner + side, color_of_tile(i));
    }
    return sheet;
}

TEST(Atlas, LeavesOutTheSpacingAndMarginOfASheet) {
    for (const auto& [tiles, side, spacing, margin] : {std::tuple(ivec2(3, 2), 16, 1, 0),
                                                       {{5, 1}, 32, 2, 2},
                                                       {{5, 3}, 32, 8, 0},
                                                       {{5, 3}, 32, 2, 1},
                                                       {{4, 2}, 16, 0, 0},
                                                       {{3, 3}, 24, 1, 1},
                                                       {{3, 2}, 16, 0, 0}}) {
        const std::string sheet = encode_png(sheet_of(tiles, side, spacing, margin));
        for (const Atlas& atlas : {atlas_of(sheet), atlas_of(sheet, side)}) {
            for (int i = 0; i < tiles.x * tiles.y; ++i) {
                EXPECT_EQ(atlas.tile(i).pixels, Image(side, side, color_of_tile(i)).pixels) << side;
            }
        }
    }
}

TEST(Atlas, TakesAPhotoForOneTile) {
    for (const ivec2 size : {ivec2(250, 167), ivec2(320, 240), ivec2(200, 100)}) {
        Image photo(size.x, size.y);
        for (int i = 0; i < size.x * size.y; ++i) {
            photo.pixels[i] = rgb(255 * (i % size.x) / size.x, i / size.x, i % 97 * i % 23);
        }
        const Image tile = atlas_of(encode_png(photo)).tile(3);
        EXPECT_EQ(tile.width, size.y);
        EXPECT_LT(red(tile.at(0, 0)), 5);
        EXPECT_GT(red(tile.at(tile.width - 1, 0)), 250);
    }
}

TEST(Atlas, ThatIsShortGetsOurFloorCeilingAndDoor) {
    const Atlas ours = choose_atlas({});
    const Atlas atlas = atlas_of(encode_png(sheet_of({3, 2}, ours.tile(0).width, 0, 0)));
    EXPECT_EQ(atlas.tile(7).at(0, 0), color_of_tile(1));
    for (const int number : {10, 11, 12})
        EXPECT_EQ(atlas.tile(number).pixels, ours.tile(number).pixels);
}

TEST(Texture, EdgesStayInside) {
    for (const int side : {1, 48}) {
        EXPECT_EQ(texel_number(1, side), side - 1);
        EXPECT_EQ(texel_number(-1e-7f, side), 0);
        EXPECT_EQ(sample(Image(side, side, 7), {1, 1}), 7U);
    }
}

}  // namespace
