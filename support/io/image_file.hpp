// Pictures in files. Netpbm has its own reader; every other format is left to stb.
#pragma once

#include "image/image.hpp"
#include "io/netpbm.hpp"

constexpr std::uintmax_t largest_picture_file = 2047 * megabyte;

// Keeps the file's alpha in each colour's top byte. Refuses a side past `largest` before decoding.
Image load_image(const fs::path& file, int largest = largest_side);
Image decode_image(std::string_view bytes, const fs::path& file, int largest = largest_side);

// The picture as it looks on a sheet of one colour: all opaque.
Image flattened(Image image, Color sheet);

// The width and height of a picture that stb reads, without decoding it.
std::pair<int, int> picture_size(const fs::path& file);

enum class Alpha { kept, ignored };
std::string encode_png(const Image& image, Alpha alpha = Alpha::kept);
std::string encode_jpeg(const Image& image);

// As PNG or PPM, by the extension.
void save_image(const fs::path& file, const Image& image);
