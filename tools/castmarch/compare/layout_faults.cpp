// A Netpbm file whose pixels are not stored as its header says.
#include "castmarch/compare/faults.hpp"
#include "castmarch/compare/netpbm_words.hpp"
#include "io/text.hpp"

namespace {

// Whether the body is this long, but for a line break after it.
bool has_length(std::string_view body, std::size_t length) {
    if (body.size() < length) return false;
    const std::string_view spare = body.substr(length);
    return spare.empty() || spare == "\n" || spare == "\r\n";
}

bool is_mostly_numerals(std::string_view body) {
    const auto numerals = std::ranges::count_if(body, [](char c) {
        return std::string_view("0123456789 \t\r\n.,-").find(c) != std::string_view::npos;
    });
    return is_text(body) && numerals * 2 > std::ssize(body);
}

// Dark greys are digits too, but text is longer than the bytes would be.
bool is_text_for_binary(const WrittenFile& file) {
    return trim(file.body(), white_space).size() > file.header.binary_bytes() &&
           is_mostly_numerals(file.body());
}

// Bytes that happen to be letters give themselves away by their number, with or without spaces.
bool is_binary_for_text(const WrittenFile& file) {
    const std::size_t samples = file.header.sample_count();
    const WordCount count = count_words(file.body());
    if (count.numbers >= samples || count.numbers == count.words) return false;
    const bool byte_each = has_length(file.body(), samples) || has_length(file.body(), 2 * samples);
    return !is_text(file.body()) || (byte_each && count.numbers * 2 < count.words);
}

std::optional<Verdict> find_wrong_encoding(const WrittenFile& file) {
    const bool binary = file.header.binary;
    if (!(binary ? is_text_for_binary(file) : is_binary_for_text(file))) return std::nullopt;
    const std::string text_kind = file.header.channels == 3 ? "P3" : "P2";
    const std::string binary_kind = file.header.channels == 3 ? "P6" : "P5";
    const std::string start = line_name(file.bytes, file.body());
    if (binary) {
        return Verdict{"text-as-binary", start + " starts numbers in text, but " + binary_kind +
                                             " promises raw bytes. Write " + text_kind +
                                             " in the header, or each sample as one byte."};
    }
    return Verdict{"binary-as-text",
                   start + " starts raw bytes, but " + text_kind +
                       " promises numbers in text. Write " + binary_kind +
                       " in the header, or print each sample as an int, not as a char."};
}

// How many bytes or numbers the file has for each pixel. Nothing unless that comes out even.
std::optional<std::size_t> units_per_pixel(const WrittenFile& file) {
    const std::size_t pixels = file.pixel_count();
    if (file.header.binary) {
        const std::size_t each = file.body().size() / pixels;
        if (has_length(file.body(), file.header.binary_bytes()) ||
            !has_length(file.body(), each * pixels))
            return std::nullopt;
        return each;
    }
    std::string_view rest = file.body();
    const WordCount count = count_words(rest);
    if (count.numbers != count.words || count.words % pixels != 0 ||
        count.words == file.header.sample_count())
        return std::nullopt;
    // Too few numbers may be ones that ran together.
    if (count.words < file.header.sample_count() && find_bad_word(file)) return std::nullopt;
    return count.words / pixels;
}

// As when a count of pixels is given to fwrite for a count of bytes.
bool is_start_of_b(const WrittenFile& file) {
    const std::string_view body = file.body();
    if (!file.header.binary || body.size() >= 3 * file.b.pixels.size()) return false;
    const auto byte = [&](std::size_t index) { return static_cast<unsigned char>(body[index]); };
    for (std::size_t start = 0; start + 3 <= body.size(); start += 3) {
        if (!satisfies(rgb(byte(start), byte(start + 1), byte(start + 2)),
                       file.b.pixels[start / 3]))
            return false;
    }
    return true;
}

std::optional<std::string> pixel_size_advice(std::size_t units, bool binary) {
    switch (units) {
        case 1:
            return "Write red, green and blue for every pixel, and count three for each.";
        case 3:
            return "Colour needs P3 or P6 in the header.";
        case 4:
            return "Leave the alpha out: write each channel, not a packed colour.";
        case 6:
        case 12:
        case 24:
            if (!binary) return std::nullopt;
            return "Write each channel as one byte, not as an int or a float, and nothing "
                   "between them.";
        default:
            return std::nullopt;
    }
}

Verdict wrong_maxval(const WrittenFile& file, const std::string& effect) {
    return {"maxval", line_name(file.bytes, file.bytes.substr(file.header.length - 1)) +
                          " gives a maxval of " + std::to_string(file.header.maxval) + ", which " +
                          effect +
                          ". Write 255: it is the largest value, not the number of values."};
}

std::optional<Verdict> find_wrong_pixel_size(const WrittenFile& file) {
    const NetpbmHeader& header = file.header;
    const std::optional<std::size_t> units = units_per_pixel(file);
    if (!units) return std::nullopt;
    const std::size_t channels = header.channels;
    if (header.binary && *units == channels)
        return wrong_maxval(file, "means two bytes a sample, and A has one");
    const bool only_size_is_wrong = *units * file.pixel_count() == channels * file.b.pixels.size();
    const std::optional<std::string> advice = pixel_size_advice(*units, header.binary);
    if (!advice || only_size_is_wrong || is_start_of_b(file)) return std::nullopt;
    const std::size_t expected = channels * (header.binary ? header.sample_bytes() : 1);
    return Verdict{"pixel-size", line_name(file.bytes, file.body()) + " starts pixels of " +
                                     std::to_string(*units) +
                                     (header.binary ? " byte" : " number") +
                                     (*units == 1 ? "" : "s") + " each, but the header promises " +
                                     std::to_string(expected) + ". " + *advice};
}

}  // namespace

std::optional<Verdict> find_wrong_layout(const WrittenFile& file) {
    if (const auto verdict = find_wrong_encoding(file)) return verdict;
    return find_wrong_pixel_size(file);
}

std::optional<Verdict> find_wrong_maxval(const WrittenFile& file, const Difference& difference) {
    if (file.header.binary || file.header.maxval <= 255) return std::nullopt;
    const Verdict verdict = wrong_maxval(file, "makes every sample count for less");
    if (file.header.maxval == 256 && difference.largest() == 1) return verdict;
    const std::string mended =
        std::string(file.header.channels == 3 ? "P3 " : "P2 ") + std::to_string(file.header.width) +
        " " + std::to_string(file.header.height) + " 255\n" + std::string(file.body());
    try {
        if (measure(decode_netpbm(mended, ""), file.b).largest() <= 1) return verdict;
        return std::nullopt;
    } catch (const BadInput&) {
        return std::nullopt;  // some sample needs the larger maxval
    }
}
