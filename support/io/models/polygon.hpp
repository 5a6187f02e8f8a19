// Faces with any number of corners, as triangles.
#pragma once

#include <span>

#include "io/models/source.hpp"

// The corners are numbers of the part's positions, which must exist. The face may be concave.
void add_polygon(SourcePart& part, std::span<const int> corners);

// Each corner from the third on makes a triangle with the two before it.
void add_strip(SourcePart& part, std::span<const int> corners);
