// One bit for each sample: is it inside? That is a 32nd of the volume, and decides every case.
#pragma once

#include <cstdint>

#include "march/volume.hpp"

// With a border of outside bits all round, so that (-1, -1, -1) is the first.
struct SignBits {
    ivec3 size;  // with the border
    std::size_t words_per_row;
    std::vector<std::uint64_t> words;

    SignBits(const Volume& volume, float level);

    std::size_t row_number(int y, int z) const {
        return y + 1 + static_cast<std::size_t>(size.y) * (z + 1);
    }
    const std::uint64_t* row(int y, int z) const {
        return &words[row_number(y, z) * words_per_row];
    }
};
