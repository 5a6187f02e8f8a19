#include "io/text.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <charconv>
#include <cmath>
#include <cstdio>
#include <cstdlib>

void for_each_line(std::string_view text, const std::function<void(std::string_view)>& visit) {
    if (text.starts_with(byte_order_mark)) text.remove_prefix(3);
    const char line_end = text.find('\n') == std::string_view::npos ? '\r' : '\n';
    while (!text.empty()) {
        const std::string_view line = text.substr(0, text.find(line_end));
        text.remove_prefix(std::min(line.size() + 1, text.size()));
        visit(trim(line, "\r"));
    }
}

std::vector<std::string> split_lines(std::string_view text) {
    std::vector<std::string> lines;
    for_each_line(text, [&](std::string_view line) { lines.emplace_back(line); });
    return lines;
}

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> fields;
    while (true) {
        const auto end = std::ranges::find_first_of(text, separators);
        fields.emplace_back(text.begin(), end);
        if (end == text.end()) return fields;
        text.remove_prefix(fields.back().size() + 1);
    }
}

std::vector<std::string_view> split_words(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> words = split(text, separators);
    std::erase(words, std::string_view());
    return words;
}

std::string_view trim(std::string_view text, std::string_view unwanted) {
    text.remove_prefix(std::min(text.find_first_not_of(unwanted), text.size()));
    return text.substr(0, text.find_last_not_of(unwanted) + 1);
}

std::string lower_case(std::string_view text) {
    std::string lower(text);
    for (char& c : lower) c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
    return lower;
}

std::optional<double> parse_number(std::string_view text) {
    text = trim(text);
#ifdef __cpp_lib_to_chars  // several times as fast, where the library has it
    double quick = 0;
    const auto [stop, error] = std::from_chars(text.data(), text.data() + text.size(), quick);
    if (error == std::errc() && stop == text.data() + text.size() && std::isfinite(quick))
        return quick;
#endif
    const std::string field(text);
    char* end = nullptr;
    const double number = std::strtod(field.c_str(), &end);
    if (field.empty() || *end != '\0' || !std::isfinite(number)) return std::nullopt;
    return number;
}

std::optional<long long> parse_integer(std::string_view text) {
    text = trim(text);
    long long number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc() || end != text.data() + text.size()) return std::nullopt;
    return number;
}

std::string number_text(double number) {
    std::array<char, 32> text{};
    std::snprintf(text.data(), text.size(), "%g", number);
    return text.data();
}
