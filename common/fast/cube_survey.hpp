// The first pass: which cubes does the surface cross, and how much will each row of them write?
#pragma once

#include <bit>

#include "fast/sign_bits.hpp"
#include "fast/track_cases.hpp"

// Writes the case of each cube whose corners are not all alike, and returns where that list ends.
inline std::uint8_t* list_crossed_cubes(const SignBits& signs, int y, int z, std::uint8_t* next) {
    const std::array rows = {signs.row(y, z), signs.row(y + 1, z), signs.row(y, z + 1),
                             signs.row(y + 1, z + 1)};
    for (int word = 0, words = signs.words_of_cubes(); word < words; ++word) {
        const std::array w = {rows[0][word], rows[1][word], rows[2][word], rows[3][word]};
        std::uint64_t crossed = 0;
        for (int r = 0; r < 4; ++r) crossed |= (w[r] ^ w[0]) | (shifted(rows[r], word) ^ w[0]);
        if (crossed == 0) continue;
        int beyond = 0;  // the last cube's far corners are in the next word
        for (int r = 0; r < 4; ++r) beyond |= (rows[r][word + 1] & 1) << (2 * r + 1);
        for (; crossed != 0; crossed &= crossed - 1) {  // which clears the lowest set bit
            const int bit = std::countr_zero(crossed);
            *next++ = (w[0] >> bit & 3) | (w[1] >> bit & 3) << 2 | (w[2] >> bit & 3) << 4 |
                      (w[3] >> bit & 3) << 6 | (bit == 63 ? beyond : 0);
        }
    }
    return next;
}

// Lists the cases of a layer's crossed cubes, in order. Tallies each row, unless that is null.
inline std::vector<std::uint8_t> survey_layer(const SignBits& signs, int z, RowTally* tallies) {
    const TrackCase* const cases = track_cases().data();
    thread_local std::vector<std::uint8_t> found;
    found.resize(static_cast<std::size_t>(signs.size.x) * signs.size.y);
    std::uint8_t* end = found.data();
    for (int y = -1; y < signs.size.y - 2; ++y) {
        const std::uint8_t* number = end;
        end = list_crossed_cubes(signs, y, z, end);
        RowTally counts(0);
        for (; number < end; ++number) counts += cases[*number].tally;
        if (tallies != nullptr) *tallies++ = counts;
    }
    return {found.data(), end};
}
