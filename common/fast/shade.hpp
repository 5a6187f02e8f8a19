// The models stage's shader, for several pixels at once.
#pragma once

#include "fast/band.hpp"

// Shades each pixel that a piece owns, and copies all that the band shows into the image.
void finish_band(Image& image, Band& band, const Light& light);
