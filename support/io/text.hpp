// Lines, fields and numbers in text.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

// Lines may end in LF, CRLF or CR. A byte order mark at the start is dropped.
void for_each_line(std::string_view text, const std::function<void(std::string_view)>& visit);
std::vector<std::string> split_lines(std::string_view text);

// Cuts at each of the `separators`, keeping empty fields.
std::vector<std::string_view> split(std::string_view text, std::string_view separators);

// The same without the empty ones.
std::vector<std::string_view> split_words(std::string_view text,
                                          std::string_view separators = " \t");

std::string_view trim(std::string_view text, std::string_view unwanted = " \t");
std::string lower_case(std::string_view text);

// Nothing, unless the whole text is one finite number.
std::optional<double> parse_number(std::string_view text);
std::optional<long long> parse_integer(std::string_view text);

// Up to six significant digits, with no trailing zeros.
std::string number_text(double number);
