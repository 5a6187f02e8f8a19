// Picture files.
#include "helpers/run.hpp"
#include "io/image_file.hpp"

using namespace std::string_literals;

TEST(Ppm, KeepsBytesThatTextModeWouldChange) {
    for (const Color first : {10, 13, 26, 32, 35}) {
        Image image(2, 1, rgb(10, 13, 26));
        image.at(0, 0) = rgb(first, 10, 13);
        const Workspace workspace;
        const fs::path file = workspace.write("a.ppm", encode_ppm(image));
        EXPECT_EQ(fs::file_size(file), "P6\n2 1\n255\n"s.size() + 6);
        EXPECT_EQ(load_image(file).pixels, image.pixels);
    }
}

TEST(Netpbm, ReadsEveryKindWithCommentsAndAnyMaxval) {
    const std::vector<Color> expected = {rgb(0, 0, 0), rgb(85, 85, 85), rgb(255, 255, 255)};
    for (const std::string& bytes :
         {"P2\r\n# hi\r\n3 1\r\n15\r\n0 5 # five\r\n15"s,
          "\xEF\xBB\xBFP3 3 1 3 0 0 0 1 1 1 3 3 3\n"s, "P5 3#c\n1 255\n\0\x55\xFF"s,
          "P5 3 1 65535\n\0\0\x55\x54\xFF\xFF"s, "P6 3 1 3\n\0\0\0\1\1\1\3\3\3"s}) {
        EXPECT_EQ(decode_image(bytes, "a").pixels, expected) << bytes;
    }
}

TEST(Netpbm, RefusesWhatIsWrong) {
    for (const std::string bytes :
         {"P6 0 1 255\n", "P6 99999 99999 255\nx", "P2 1 1 0 0", "P2 1 1 7 8", "P3 1 1 255 1 -2 3",
          "P3 1 1 255 1.5 2 3", "P7 1 1 x", "P6 1 1 255\r\nabc", "P6 12345678901234567890"}) {
        EXPECT_THROW(decode_image(bytes, "a"), BadInput) << bytes;
    }
}

TEST(Pictures, AreRefusedWhereverTheyAreCutShort) {
    const Image image(5, 4, rgb(1, 2, 3));
    const std::string tga = "\0\0\2\0\0\0\0\0\0\0\0\0\5\0\4\0\x18\0"s + std::string(60, 'a');
    for (const std::string& bytes : {encode_ppm(image), encode_png(image), tga}) {
        EXPECT_EQ(decode_image(bytes, "a").width, 5);
        const std::size_t checksum = bytes[1] == 'P' ? 4 : 0;  // PNG's last, which guards no pixel
        for (std::size_t length = 1; length < bytes.size() - checksum; ++length) {
            EXPECT_THROW(decode_image(bytes.substr(0, length), "a"), BadInput) << length;
        }
    }
}
