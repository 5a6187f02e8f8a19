#include "castmarch/compare/netpbm_words.hpp"

#include <algorithm>

#include "io/text.hpp"

namespace {

bool is_printable(char c) {
    return c >= ' ' && c <= '~';
}

bool is_white(char c) {
    return white_space.find(c) != std::string_view::npos;
}

}  // namespace

std::string_view take_word(std::string_view& rest) {
    while (!rest.empty() && (is_white(rest[0]) || rest[0] == '#')) {
        rest.remove_prefix(rest[0] == '#' ? std::min(rest.find_first_of("\r\n"), rest.size()) : 1);
    }
    const auto end = std::ranges::find_if(rest, [](char c) { return is_white(c) || c == '#'; });
    const std::string_view word = rest.substr(0, end - rest.begin());
    rest.remove_prefix(word.size());
    return word;
}

bool is_digits(std::string_view word) {
    return !word.empty() && std::ranges::all_of(word, [](char c) { return c >= '0' && c <= '9'; });
}

bool is_number(std::string_view word) {
    if (is_digits(word)) return true;
    const std::string name = lower_case(trim(word, "-"));
    return name == "inf" || name == "nan" || name.starts_with("nan(") ||
           (is_text(word) && parse_number(word));
}

bool is_text(std::string_view bytes) {
    const auto odd =
        std::ranges::count_if(bytes, [](char c) { return !is_printable(c) && !is_white(c); });
    return odd * 20 <= std::ssize(bytes);
}

WordCount count_words(std::string_view text) {
    WordCount count;
    for (std::string_view word = take_word(text); !word.empty(); word = take_word(text)) {
        ++count.words;
        count.numbers += is_number(word);
    }
    return count;
}

std::string line_name(std::string_view bytes, std::string_view part) {
    return "Line " + std::to_string(1 + std::count(bytes.data(), part.data(), '\n')) + " of A";
}

std::string line_with(std::string_view bytes, std::string_view word) {
    std::string shown(word.substr(0, 20));
    std::ranges::replace_if(
        shown, [](char c) { return !is_printable(c); }, '?');
    return line_name(bytes, word) + " has '" + shown + (word.size() > shown.size() ? "...'" : "'");
}
