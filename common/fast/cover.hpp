// The depth-buffer stage's depth test, and the shadow-volumes stage's count, for a list of pieces
// in one band.
#pragma once

#include "fast/band.hpp"

namespace lanes {
void find_owners(Band& band, const std::vector<Piece>& pieces);
void count_walls(Band& band, const std::vector<Piece>& walls);
}  // namespace lanes
