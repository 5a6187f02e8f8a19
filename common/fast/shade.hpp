// Stage 34's shader, for several pixels at once.
#pragma once

#include "fast/band.hpp"

// Shades the band's row y, and copies what it shows into that row of the frame.
void finish_row(Band& band, int y, const Light& light, Color* row);
