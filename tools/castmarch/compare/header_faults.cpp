// A Netpbm header that is missing, late or misspelt.
#include <cctype>

#include "castmarch/compare/faults.hpp"
#include "castmarch/compare/netpbm_words.hpp"
#include "io/text.hpp"

namespace {

std::string header_advice(const Image& b) {
    return "Start with P3 for text or P6 for bytes, then '" + std::to_string(b.width) + " " +
           std::to_string(b.height) + "', then 255, each on a line of its own.";
}

Verdict bad_header(std::string_view bytes, std::string_view word, const std::string& expected,
                   const Image& b) {
    return {"bad-header",
            line_with(bytes, word) + " where " + expected + " should be. " + header_advice(b)};
}

bool has_other_signature(std::string_view bytes) {
    return std::ranges::any_of(std::array{"\x89PNG", "\xFF\xD8\xFF", "GIF8", "BM", "RIFF"},
                               [&](const char* signature) { return bytes.starts_with(signature); });
}

bool has_late_header(std::string_view bytes, const Image& b) {
    return std::ranges::any_of(std::array{"P2", "P3", "P5", "P6"}, [&](const char* kind) {
        const std::size_t start = bytes.find(kind);
        return start != std::string_view::npos && as_written_file(bytes.substr(start), b);
    });
}

bool is_bare_pixels(std::string_view bytes, const fs::path& file, const Image& b) {
    if (bytes.size() == 3 * b.pixels.size() || bytes.size() == 4 * b.pixels.size()) return true;
    if (!is_text(bytes)) return extension_of(file) == ".ppm" && bytes.size() >= 3;
    const WordCount count = count_words(bytes);
    return count.numbers >= 3 && count.numbers * 2 > count.words;
}

}  // namespace

std::optional<Verdict> find_missing_header(std::string_view bytes, const fs::path& file,
                                           const Image& b) {
    if (has_other_signature(bytes)) return std::nullopt;
    std::string_view rest = bytes;
    const std::string_view first = take_word(rest);
    if (is_netpbm(first)) {
        return Verdict{"bad-header", line_with(bytes, first) +
                                         ", which must be the very first bytes of the file."};
    }
    if (has_late_header(bytes, b)) return stray_text(bytes, first);
    if (const std::string kind = lower_case(first); kind == "p3" || kind == "p6" || kind == "ppm") {
        return bad_header(bytes, first, "P3 or P6", b);
    }
    if (!is_bare_pixels(bytes, file, b)) return std::nullopt;
    return Verdict{"no-header", "Line 1 of A is not a header. " + header_advice(b)};
}

std::optional<Verdict> find_bad_header(std::string_view bytes, const Image& b) {
    std::string_view rest = bytes.substr(bytes.find('P') + 1);
    if (rest[0] == '1' || rest[0] == '4' || rest[0] == '7')
        return std::nullopt;  // no maxval follows
    rest.remove_prefix(1);
    const std::string joined_size = std::to_string(b.width) + std::to_string(b.height);
    for (const std::string field : {"width", "height", "maxval"}) {
        const std::string_view word = take_word(rest);
        if (word.empty()) break;
        if (std::isalpha(static_cast<unsigned char>(word[0])) && word.size() > 1 && is_text(word)) {
            return stray_text(bytes, word);
        }
        const long long number = is_digits(word) ? parse_integer(word).value_or(0) : 0;
        const bool is_joined = number > largest_side && word.starts_with(joined_size);
        if (number == 0 || is_joined || (field == "maxval" && number > 65535)) {
            return bad_header(bytes, word, "the " + field, b);
        }
    }
    return std::nullopt;
}
