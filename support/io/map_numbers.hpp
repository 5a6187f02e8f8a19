// Maps that are rows of tile numbers: Tiled's CSV, a spreadsheet's, or a program's array.
#pragma once

#include "io/map_text.hpp"

// `walls`, unless empty, lists the numbers that are walls.
MapFile read_number_grid(const MapText& text, const std::string& walls);
