// Netpbm pictures: P2 and P5 are grey, P3 and P6 colour; P2 and P3 are text, P5 and P6 binary.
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
    int channels;
    int width;
    int height;
    int maxval;
    std::size_t length;  // in bytes: where the pixels start

    int sample_bytes() const { return maxval > 255 ? 2 : 1; }
    std::size_t sample_count() const { return std::size_t{1} * width * height * channels; }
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
