// One bit for each sample: is it inside? That is a 32nd of the volume, and decides every case.
#pragma once

#include <cstdint>

#include "fast/parallel.hpp"
#include "fast/vectorized.hpp"
#include "march/volume.hpp"

// The first 32 samples, if there are that many. The compiler vectorizes the loop of fixed length.
inline std::uint64_t signs_of(const float* values, int count, float level) {
    std::uint32_t bits = 0;
    for (int x = 0; count >= 32 && x < 32; ++x) bits |= std::uint32_t{values[x] >= level} << x;
    for (int x = 0; count < 32 && x < count; ++x) bits |= std::uint32_t{values[x] >= level} << x;
    return bits;
}

// Sample x goes to bit x + 1 of the row, which leaves room for the border.
inline void compare_row(const float* values, int count, float level, std::uint64_t* words) {
    std::uint64_t carry = 0;
    for (int x = 0; x < count; x += 64) {
        std::uint64_t word = signs_of(values + x, count - x, level);
        if (count - x > 32) word |= signs_of(values + x + 32, count - x - 32, level) << 32;
        *words++ = word << 1 | carry;
        carry = word >> 63;
    }
    *words = carry;
}

// With a border of outside bits all round, so that (-1, -1, -1) is the first.
struct SignBits {
    ivec3 size;  // with the border
    std::size_t words_per_row = (size.x - 2) / 64 + 2;
    std::vector<std::uint64_t> words = std::vector<std::uint64_t>(words_per_row * size.y * size.z);

    SignBits(const Volume& volume, float level) : size(volume.size + 2) {
        in_parallel(volume.size.z, [&](int z) {
            vectorized([&] {
                for (int y = 0; y < volume.size.y; ++y) {
                    compare_row(&volume.values[volume.index_of({0, y, z})], volume.size.x, level,
                                &words[row_number(y, z) * words_per_row]);
                }
            });
        });
    }

    int words_of_cubes() const { return (size.x + 62) / 64; }
    std::size_t row_number(int y, int z) const {
        return y + 1 + static_cast<std::size_t>(size.y) * (z + 1);
    }
    const std::uint64_t* row(int y, int z) const {
        return &words[row_number(y, z) * words_per_row];
    }
};

// For each sample of a word, the bit of the next sample along x.
inline std::uint64_t shifted(const std::uint64_t* row, int word) {
    return row[word] >> 1 | row[word + 1] << 63;
}
