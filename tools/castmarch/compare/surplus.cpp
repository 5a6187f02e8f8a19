// A Netpbm file that holds more than its pixels, so that those after the surplus are out of step.
#include "castmarch/compare/faults.hpp"
#include "castmarch/compare/netpbm_words.hpp"

namespace {

// In bytes or numbers. Messages after the last pixel do no harm, and nor does a second picture.
std::size_t surplus_of(const WrittenFile& file) {
    if (file.header.binary) {
        const std::string_view spare = file.body().substr(file.header.binary_bytes());
        // Flat colour may look like text too, but goes on without a line break.
        const bool is_message = is_text(spare) && (spare.size() < 100 || spare.ends_with('\n'));
        return is_netpbm(spare) || is_message ? 0 : spare.size();
    }
    const WordCount count = count_words(file.body());
    return count.numbers == count.words ? count.words - file.header.sample_count() : 0;
}

// Text between the header and the bytes, without which the picture is right.
std::optional<Verdict> find_text_before_bytes(const WrittenFile& file) {
    if (!file.header.binary) return std::nullopt;
    const std::string_view text =
        file.body().substr(0, file.body().size() - file.header.binary_bytes());
    if (text.empty() || !is_text(text)) return std::nullopt;
    try {
        const std::string mended = std::string(file.bytes).erase(file.header.length, text.size());
        if (measure(decode_netpbm(mended, ""), file.b).largest() > 1) return std::nullopt;
    } catch (const BadInput&) {
        return std::nullopt;
    }
    std::string_view rest = text;
    if (const std::string_view word = take_word(rest); !word.empty())
        return stray_text(file.bytes, word);
    return Verdict{"bad-header", line_name(file.bytes, text) +
                                     " has white space or a comment that is read as pixels. Write "
                                     "just one line break after the maxval."};
}

}  // namespace

std::optional<Verdict> find_surplus(const WrittenFile& file, const Image& a) {
    if (const auto verdict = find_text_before_bytes(file)) return verdict;
    const std::size_t surplus = surplus_of(file);
    if (surplus == 0) return std::nullopt;
    const auto first = std::ranges::mismatch(a.pixels, file.b.pixels, satisfies).in1;
    return Verdict{
        "extra-data",
        "A has " + std::to_string(surplus) +
            (file.header.binary ? " more bytes" : " more numbers") +
            " than its header promises, and first goes wrong at " +
            pixel_name(first - a.pixels.begin(), a.width) +
            ". Check the loop limits, and that nothing else is printed among the pixels."};
}
