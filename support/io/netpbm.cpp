#include "io/netpbm.hpp"

#include <algorithm>

#include "io/text.hpp"

namespace {

bool is_space(char c) {
    return c == ' ' || (c >= '\t' && c <= '\r');
}

void skip_comment(std::string_view& rest) {
    rest.remove_prefix(std::min(rest.find_first_of("\r\n"), rest.size()));
}

// Passes over white space and comments, to a word that must be there.
void skip_to_word(std::string_view& rest, const fs::path& file) {
    while (!rest.empty() && (is_space(rest[0]) || rest[0] == '#')) {
        rest[0] == '#' ? skip_comment(rest) : rest.remove_prefix(1);
    }
    if (rest.empty()) refuse_truncated(file);
}

// Takes the next decimal number off `rest`.
int take_number(std::string_view& rest, const fs::path& file) {
    skip_to_word(rest, file);
    int number = 0;
    std::size_t digits = 0;
    for (; digits < rest.size() && !is_space(rest[digits]) && rest[digits] != '#'; ++digits) {
        if (rest[digits] < '0' || rest[digits] > '9' || number > 99'999'999) {
            const std::string word(rest.substr(0, std::min<std::size_t>(digits + 1, 12)));
            refuse(file, "has '" + word + "' where Netpbm needs a whole number, 0 or more");
        }
        number = number * 10 + (rest[digits] - '0');
    }
    rest.remove_prefix(digits);
    return number;
}

int take_byte(std::string_view& rest) {
    const auto byte = static_cast<unsigned char>(rest[0]);
    rest.remove_prefix(1);
    return byte;
}

// The next sample, scaled to 0..255.
int take_sample(std::string_view& rest, const NetpbmHeader& header, const fs::path& file) {
    int sample = header.binary ? take_byte(rest) : take_number(rest, file);
    if (header.binary && header.sample_bytes() == 2) sample = sample * 256 + take_byte(rest);
    if (sample > header.maxval) {
        refuse(file, "has the sample " + std::to_string(sample) + ", above its maxval of " +
                         std::to_string(header.maxval));
    }
    return (sample * 255 + header.maxval / 2) / header.maxval;
}

// In text the bits need nothing between them. In binary each row starts a new byte.
Image decode_bitmap(std::string_view rest, const NetpbmHeader& header, const fs::path& file) {
    Image image(header.width, header.height);
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0, byte = 0; x < image.width; ++x) {
            if (!header.binary) skip_to_word(rest, file);
            if (!header.binary || x % 8 == 0) byte = take_byte(rest);
            const int bit = header.binary ? byte >> (7 - x % 8) & 1 : byte - '0';
            if (bit != 0 && bit != 1) refuse(file, "has a pixel that is neither 0 nor 1");
            if (bit == 0) image.at(x, y) = rgb(255, 255, 255);
        }
    }
    return image;
}

void append_rgb(std::string& bytes, const Image& image) {
    bytes.resize(bytes.size() + image.pixels.size() * 3);
    auto next = bytes.end() - std::ssize(image.pixels) * 3;
    for (const Color color : image.pixels) {
        *next++ = static_cast<char>(red(color));
        *next++ = static_cast<char>(green(color));
        *next++ = static_cast<char>(blue(color));
    }
}

}  // namespace

void refuse_truncated(const fs::path& file) {
    throw Truncated(file.string() + ": is truncated: it ends before its last pixel");
}

void check_picture_size(const fs::path& file, int width, int height, int largest) {
    if (std::min(width, height) < 1 || std::max(width, height) > largest) {
        refuse(file, "is " + std::to_string(width) + "x" + std::to_string(height) +
                         " pixels; each side must be 1 to " + std::to_string(largest));
    }
}

bool is_netpbm(std::string_view bytes) {
    if (bytes.starts_with(byte_order_mark)) bytes.remove_prefix(3);
    return bytes.size() >= 2 && bytes[0] == 'P' && bytes[1] >= '1' && bytes[1] <= '7';
}

NetpbmHeader decode_netpbm_header(std::string_view bytes, const fs::path& file) {
    std::string_view rest = bytes.substr(bytes.starts_with(byte_order_mark) ? 3 : 0);
    const std::string_view kind = rest.substr(0, 2);
    if (kind < "P1" || kind > "P6") {
        refuse(file, "starts with " + std::string(kind) + "; only P1 to P6 are read");
    }
    rest.remove_prefix(2);
    NetpbmHeader header{};
    header.binary = kind >= "P4";
    header.is_bitmap = kind == "P1" || kind == "P4";
    header.channels = kind == "P3" || kind == "P6" ? 3 : 1;
    header.width = take_number(rest, file);
    header.height = take_number(rest, file);
    header.maxval = header.is_bitmap ? 1 : take_number(rest, file);
    check_picture_size(file, header.width, header.height);
    if (header.maxval < 1 || header.maxval > 65535) refuse(file, "needs a maxval of 1 to 65535");

    // Exactly one white-space byte ends the header: the next may be a pixel that looks like one.
    if (rest.starts_with('#')) skip_comment(rest);
    if (rest.empty()) refuse_truncated(file);
    header.length = bytes.size() - rest.size() + 1;
    return header;
}

Image decode_netpbm(std::string_view bytes, const fs::path& file) {
    const NetpbmHeader header = decode_netpbm_header(bytes, file);
    std::string_view rest = bytes.substr(header.length);
    const std::size_t needed = header.binary ? header.binary_bytes() : header.sample_count();
    if (rest.size() < needed) refuse_truncated(file);
    if (header.binary && bytes[header.length - 1] == '\r' && rest[0] == '\n' &&
        rest.size() > needed) {
        refuse(file, "was written in text mode: its line feeds became CRLF");
    }

    if (header.is_bitmap) return decode_bitmap(rest, header, file);
    Image image(header.width, header.height);
    const bool plain_bytes = header.binary && header.maxval == 255;
    const auto next = [&] {
        return plain_bytes ? take_byte(rest) : take_sample(rest, header, file);
    };
    for (Color& pixel : image.pixels) {
        const int r = next();
        const int g = header.channels == 3 ? next() : r;
        const int b = header.channels == 3 ? next() : r;
        pixel = rgb(r, g, b);
    }
    return image;
}

std::string rgb_bytes(const Image& image) {
    std::string bytes;
    append_rgb(bytes, image);
    return bytes;
}

std::string encode_ppm(const Image& image) {
    std::string bytes =
        "P6\n" + std::to_string(image.width) + " " + std::to_string(image.height) + "\n255\n";
    append_rgb(bytes, image);
    return bytes;
}
