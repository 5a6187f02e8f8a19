// The text of a Netpbm file as words, whatever they hold, and where they stand.
#pragma once

#include <string>
#include <string_view>

constexpr std::string_view white_space = " \t\n\v\f\r";

// Takes the next word off `rest`, past any comments. Empty at the end.
std::string_view take_word(std::string_view& rest);

bool is_digits(std::string_view word);

// Of any kind: negative, with decimals, or not finite.
bool is_number(std::string_view word);

// Whether a program might have printed this. A few bytes in a hundred may be outside ASCII.
bool is_text(std::string_view bytes);

struct WordCount {
    std::size_t words = 0;
    std::size_t numbers = 0;
};
WordCount count_words(std::string_view text);

// Such as "Line 4 of A". `part` is a view into `bytes`.
std::string line_name(std::string_view bytes, std::string_view part);

// Such as "Line 4 of A has '300'".
std::string line_with(std::string_view bytes, std::string_view word);
