// Random numbers that depend only on their arguments, so they are the same on every machine.
#pragma once

#include <cstdint>

#include "geometry/vec.hpp"

// From -1 to 1, and unrelated at neighbouring points.
inline float random_at(ivec3 point, unsigned seed) {
    std::uint64_t bits = seed;
    for (const int coordinate : {point.x, point.y, point.z, 0}) {
        // Multiplying carries low bits upward, and the shift brings high bits back down.
        bits = (bits + static_cast<std::uint32_t>(coordinate) + 1) * 0xD6E8FEB86659FD93;
        bits ^= bits >> 32;
    }
    return static_cast<float>(bits >> 40) / (1 << 23) - 1;
}
