// The first sample of a Netpbm file that cannot be read.
#include "castmarch/compare/faults.hpp"
#include "castmarch/compare/netpbm_words.hpp"
#include "io/text.hpp"

namespace {

Verdict out_of_range(const WrittenFile& file, const std::string& finding) {
    return {"sample-range", finding + ", outside the range of 0 to " +
                                std::to_string(file.header.maxval) +
                                " that the header gives. Clamp each channel before you write it, "
                                "and check the maxval."};
}

bool is_sample(const WrittenFile& file, std::string_view word) {
    return is_digits(word) && parse_integer(word).value_or(65536) <= file.header.maxval;
}

// Too long for one sample, or with a 0 in front that is not there to pad it.
bool looks_joined(const WrittenFile& file, std::string_view word) {
    const std::size_t longest = std::to_string(file.header.maxval).size();
    return is_digits(word) &&
           (word.size() > longest || (word.size() > 1 && word.size() < longest && word[0] == '0'));
}

bool has_joined_words(const WrittenFile& file) {
    std::string_view rest = file.body();
    for (std::string_view word = take_word(rest); !word.empty(); word = take_word(rest)) {
        if (looks_joined(file, word)) return true;
    }
    return false;
}

bool is_punctuated_numbers(std::string_view word) {
    const std::vector<std::string_view> parts = split_words(word, ",;()[]{}");
    return !is_number(word) && std::ranges::all_of(parts, is_number);
}

// As in "12.5 ms", where the number belongs to a message.
bool starts_a_message(std::string_view rest) {
    std::string_view line = rest.substr(0, rest.find('\n'));
    const std::string_view next = take_word(line);
    return !is_number(next) && !is_punctuated_numbers(next);
}

Verdict bad_separators(const std::string& finding) {
    return {"separators",
            finding + ". Write a space or a line break after every number, and nothing else."};
}

// `rest` is what follows the word.
Verdict name_bad_word(const WrittenFile& file, std::string_view word, std::string_view rest,
                      const std::string& finding) {
    if (is_punctuated_numbers(word)) return bad_separators(finding);
    if (!is_number(word) || starts_a_message(rest)) return stray_text(file.bytes, word);
    if (is_digits(word.substr(word.starts_with('-') ? 1 : 0))) return out_of_range(file, finding);
    return {"decimals", finding + ", where a whole number should be. Scale each channel to 0 to " +
                            std::to_string(file.header.maxval) + ", and convert it to an int."};
}

}  // namespace

std::optional<Verdict> find_bad_word(const WrittenFile& file) {
    std::string_view rest = file.body();
    const std::size_t words = count_words(rest).words;
    if (words + 1 == file.header.sample_count() && file.header.maxval < 255) {
        return Verdict{"bad-header",
                       line_name(file.bytes, file.bytes.substr(file.header.length - 1)) +
                           " gives a maxval of " + std::to_string(file.header.maxval) +
                           ", and A is one number short. Write 255 after the height."};
    }
    const bool lacks_spaces = words < file.header.sample_count() && has_joined_words(file);
    for (std::size_t sample = 0; sample < words; ++sample) {
        const std::string_view word = take_word(rest);
        const bool joined =
            lacks_spaces && is_digits(word) && (looks_joined(file, word) || !is_sample(file, word));
        if (!joined && is_sample(file, word)) continue;
        const std::string finding = line_with(file.bytes, word) + " at " + file.pixel_of(sample);
        return joined ? bad_separators(finding + ", and A has too few numbers")
                      : name_bad_word(file, word, rest, finding);
    }
    return std::nullopt;
}

std::optional<Verdict> find_bad_byte(const WrittenFile& file) {
    const std::string_view body = file.body();
    if (body.size() < file.header.binary_bytes()) return std::nullopt;
    if (file.bytes.substr(file.header.length - 1).starts_with("\r\n") &&
        body.size() > file.header.binary_bytes()) {
        return Verdict{"text-mode",
                       line_name(file.bytes, body) +
                           " ends in the bytes 13, 10, and the 10 would be read as a pixel. End it "
                           "with 10 alone, and open the file in binary mode."};
    }
    const std::size_t bytes_each = file.header.sample_bytes();
    for (std::size_t sample = 0; sample < file.header.sample_count(); ++sample) {
        int value = 0;
        for (const char byte : body.substr(sample * bytes_each, bytes_each)) {
            value = value * 256 + static_cast<unsigned char>(byte);
        }
        if (value > file.header.maxval) {
            return out_of_range(file,
                                "A has " + std::to_string(value) + " at " + file.pixel_of(sample));
        }
    }
    return std::nullopt;
}
