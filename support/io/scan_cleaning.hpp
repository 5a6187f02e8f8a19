// What is in a scan's file but is no measurement, and would mislead the choice of a level.
#pragma once

#include "march/volume.hpp"

// A CT scanner measures inside a circle, and fills the corners with some low number. Those samples
// become `missing`.
void remove_padding(Volume& volume);

// A few fillings, screws or stray samples can be so bright that they seem to be the second
// material. If the other samples show two materials by themselves, those few are brought down.
void cap_outliers(Volume& volume);

// Whether the volume is regions of one value each, as a segmentation or a mask is.
bool looks_like_labels(const Volume& volume);

// Gives all that is not background the lowest label, so that one surface runs round it all.
void merge_labels(Volume& volume);
