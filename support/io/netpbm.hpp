// Netpbm pictures: P1 is black and white, P2 grey and P3 colour, all in text. P4, P5 and P6 are the
// same in binary.
#pragma once

#include <string>
#include <string_view>

#include "image/image.hpp"
#include "io/file.hpp"

constexpr int largest_side = 16384;  // of any picture that the course reads or writes

// Refuses a picture with no pixels, or one past the limit.
void check_picture_size(const fs::path& file, int width, int height, int largest = largest_side);

struct NetpbmHeader {
    bool binary;
    bool is_bitmap;  // a bit for each pixel, and 1 is black
    int channels;
    int width;
    int height;
    int maxval;
    std::size_t length;  // in bytes: where the pixels start

    int sample_bytes() const { return maxval > 255 ? 2 : 1; }
    std::size_t sample_count() const { return std::size_t{1} * width * height * channels; }
    std::size_t binary_bytes() const {
        return is_bitmap ? (width + std::size_t{7}) / 8 * height : sample_count() * sample_bytes();
    }
};

// The file ended before its pixels did.
struct Truncated : BadInput {
    using BadInput::BadInput;
};

[[noreturn]] void refuse_truncated(const fs::path& file);

bool is_netpbm(std::string_view bytes);

// `file` only names the bytes in messages.
NetpbmHeader decode_netpbm_header(std::string_view bytes, const fs::path& file);
Image decode_netpbm(std::string_view bytes, const fs::path& file);

std::string rgb_bytes(const Image& image);
std::string encode_ppm(const Image& image);
