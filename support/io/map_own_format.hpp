// The course's own text maps, and text maps of other people's design.
#pragma once

#include "io/map_text.hpp"

MapFile read_text_map(const MapText& text, const std::string& walls);
