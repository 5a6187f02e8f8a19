#include "io/image_file.hpp"

#include <algorithm>
#include <memory>
#include <optional>

#include "io/stb.hpp"

namespace {

// stb_image reads zeros past the end of some formats instead of failing, so reading is watched.
struct Source {
    std::string_view rest;
    bool ran_out = false;
};

constexpr stbi_io_callbacks watched_reading = {
    [](void* user, char* data, int size) {
        Source& source = *static_cast<Source*>(user);
        source.ran_out |= source.rest.empty();
        const std::size_t count = source.rest.copy(data, size);
        source.rest.remove_prefix(count);
        return static_cast<int>(count);
    },
    [](void* user, int count) {
        std::string_view& rest = static_cast<Source*>(user)->rest;
        rest.remove_prefix(std::min<std::size_t>(count, rest.size()));
    },
    [](void* user) { return static_cast<Source*>(user)->rest.empty() ? 1 : 0; }};

Image decode_with_stb(std::string_view bytes, const fs::path& file) {
    Source source{bytes};
    int width = 0;
    int height = 0;
    // Asking for 4 channels turns grey, palette and 16-bit files alike into 8-bit RGBA.
    const std::unique_ptr<stbi_uc[], decltype(&stbi_image_free)> rgba(
        stbi_load_from_callbacks(&watched_reading, &source, &width, &height, nullptr, 4),
        stbi_image_free);
    if (source.ran_out || (!rgba && source.rest.empty())) refuse_truncated(file);
    if (!rgba) refuse(file, std::string("is a damaged picture: ") + stbi_failure_reason());

    Image image(width, height);
    for (std::size_t i = 0; i < image.pixels.size(); ++i) {
        const stbi_uc* texel = &rgba[4 * i];
        image.pixels[i] = Color{texel[3]} << 24 | texel[0] << 16 | texel[1] << 8 | texel[2];
    }
    return image;
}

void append_bytes(void* text, void* data, int size) {
    static_cast<std::string*>(text)->append(static_cast<const char*>(data), size);
}

// Nothing if stb cannot make sense of the header.
std::optional<std::pair<int, int>> size_by_stb(std::string_view bytes) {
    int width = 0;
    int height = 0;
    if (!stbi_info_from_memory(reinterpret_cast<const stbi_uc*>(bytes.data()),
                               static_cast<int>(bytes.size()), &width, &height, nullptr)) {
        return std::nullopt;
    }
    return std::pair(width, std::abs(height));  // a top-down BMP has a negative height
}

}  // namespace

std::pair<int, int> picture_size(const fs::path& file) {
    return size_by_stb(read_file(file)).value_or(std::pair(0, 0));
}

Image load_image(const fs::path& file, int largest) {
    return decode_image(read_file(file, largest_picture_file), file, largest);
}

Image decode_image(std::string_view bytes, const fs::path& file, int largest) {
    if (is_netpbm(bytes)) {
        const NetpbmHeader header = decode_netpbm_header(bytes, file);
        check_picture_size(file, header.width, header.height, largest);
        return decode_netpbm(bytes, file);
    }
    const auto size = size_by_stb(bytes);
    if (!size) {
        const bool starts_as_png = std::string_view{"\x89PNG"}.starts_with(bytes.substr(0, 4));
        if (bytes == "P" || (starts_as_png && bytes.rfind("IEND") == std::string_view::npos)) {
            refuse_truncated(file);
        }
        refuse(file,
               "is not a whole PNG, JPEG, BMP, TGA, GIF or Netpbm picture within the limit of " +
                   std::to_string(largest) + " pixels a side");
    }
    check_picture_size(file, size->first, size->second, largest);
    return decode_with_stb(bytes, file);
}

Image flattened(Image image, Color sheet) {
    for (Color& pixel : image.pixels) {
        const int alpha = static_cast<int>(pixel >> 24);
        const auto over = [&](auto channel) {
            return (channel(pixel) * alpha + channel(sheet) * (255 - alpha) + 127) / 255;
        };
        if (alpha < 255) pixel = rgb(over(red), over(green), over(blue));
    }
    return image;
}

std::string encode_png(const Image& image, Alpha alpha) {
    const bool opaque = alpha == Alpha::ignored ||
                        std::ranges::all_of(image.pixels, [](Color c) { return c >> 24 == 255; });
    std::string samples = opaque ? rgb_bytes(image) : "";
    for (std::size_t i = 0; !opaque && i < image.pixels.size(); ++i) {
        for (const int shift : {16, 8, 0, 24}) {
            samples += static_cast<char>(image.pixels[i] >> shift);
        }
    }
    std::string png;
    stbi_write_force_png_filter = 1;  // trying all five filters on every row is slow for no gain
    if (!stbi_write_png_to_func(append_bytes, &png, image.width, image.height, opaque ? 3 : 4,
                                samples.data(), 0)) {
        throw std::bad_alloc();
    }
    return png;
}

std::string encode_jpeg(const Image& image) {
    std::string jpeg;
    stbi_write_jpg_to_func(append_bytes, &jpeg, image.width, image.height, 3,
                           rgb_bytes(image).data(), 90);
    return jpeg;
}

void save_image(const fs::path& file, const Image& image) {
    if (extension_of(file) != ".png" && extension_of(file) != ".ppm") {
        refuse(file, "must end in .png or .ppm");
    }
    write_file(file, extension_of(file) == ".png" ? encode_png(image) : encode_ppm(image));
}
