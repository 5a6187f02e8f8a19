// Maps that were copied out of a program: an array of C, JavaScript or Python.
#pragma once

#include "io/map_text.hpp"

struct ArrayRows {
    MapText text;
    bool are_numbers;  // with commas between them. If not, each character is a cell.
};

// The rows, without declaration, brackets, quotes and comments. Nothing if the text is no array.
std::optional<ArrayRows> unwrap_array(const MapText& text);
