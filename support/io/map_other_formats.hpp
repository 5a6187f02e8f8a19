// Maps made for other programs: cub3d and the Moving AI benchmarks.
#pragma once

#include "io/map_text.hpp"

MapFile read_cub_map(const MapText& text, const std::string& walls);
MapFile read_moving_ai_map(const MapText& text, const std::string& walls);
bool has_moving_ai_header(const MapText& text);
