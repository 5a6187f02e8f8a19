// Notes for the frame's right half, until there is a view to put there.
#pragma once

#include <string>
#include <utility>
#include <vector>

#include "image/image.hpp"
#include "io/map_file.hpp"

// The map's numbers, or those of its upper left corner if it is large.
void show_numbers(Image& frame, const MapFile& map);

// One line for each name and value.
void show_values(Image& frame, const std::vector<std::pair<std::string, float>>& values);
