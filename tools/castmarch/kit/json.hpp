// Writing JSON. Each function returns the text of one value.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "image/color.hpp"

using JsonFields = std::map<std::string, std::string>;  // each value's JSON text, by its name

// To six significant digits, so that 2.05f comes out as the 2.05 that was meant.
std::string json_number(double number);

// As [red, green, blue].
std::string json_color(Color color);

// On one line.
std::string json_object(const JsonFields& fields);

// A line for each item, indented to be a field of json_file().
std::string json_list(const std::vector<std::string>& items);

// An object with a line for each field.
std::string json_file(const JsonFields& fields);
