#include "fast/sign_bits.hpp"

#include <algorithm>
#include <array>

#include "fast/parallel.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "fast/sign_bits.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace sign_lanes::HWY_NAMESPACE {

using namespace hwy::HWY_NAMESPACE;

// Sample x goes to bit x + 1 of the row.
void compare_row(const float* values, int count, float level, std::uint64_t* words) {
    const CappedTag<float, 8> floats;
    const int lanes = static_cast<int>(Lanes(floats));
    std::uint64_t carry = 0;
    for (int first = 0; first < count; first += 64) {
        const int here = std::min(64, count - first);
        std::uint64_t word = 0;
        const auto add_vector = [&](int x) HWY_ATTR {
            std::array<std::uint8_t, 8> bits{};
            StoreMaskBits(floats, LoadU(floats, values + first + x) >= Set(floats, level),
                          bits.data());
            word |= std::uint64_t{bits[0]} << x;
        };
        for (int x = 0; here == 64 && x < 64; x += lanes) add_vector(x);
        for (int x = 0; here < 64 && x < here; ++x) {
            word |= std::uint64_t{values[first + x] >= level} << x;
        }
        *words++ = word << 1 | carry;
        carry = word >> 63;
    }
    *words = carry;
}

}  // namespace sign_lanes::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace sign_lanes {
HWY_EXPORT(compare_row);
}

using namespace sign_lanes;

SignBits::SignBits(const Volume& volume, float level)
    : size(volume.size + 2),
      words_per_row(volume.size.x / 64 + 2),
      words(words_per_row * size.y * size.z) {
    in_parallel(volume.size.z, [&](int z) {
        for (int y = 0; y < volume.size.y; ++y) {
            HWY_DYNAMIC_DISPATCH(compare_row)
            (&volume.values[volume.index_of({0, y, z})], volume.size.x, level,
             &words[row_number(y, z) * words_per_row]);
        }
    });
}
#endif
