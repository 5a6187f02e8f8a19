// Texturing, for a pixel in each lane. Included once for each instruction set, so it has no guard.
#include <hwy/highway.h>

#include "image/color.hpp"

HWY_BEFORE_NAMESPACE();
namespace lanes::HWY_NAMESPACE {

using namespace hwy::HWY_NAMESPACE;

// A tag, such as `floats`, tells a function which kind of vector to make. Set() fills all lanes.
constexpr ScalableTag<float> floats;
constexpr ScalableTag<int> ints;
constexpr ScalableTag<Color> colors;
using Floats = Vec<decltype(floats)>;
using Ints = Vec<decltype(ints)>;
using Colors = Vec<decltype(colors)>;
constexpr int lane_count = MaxLanes(floats);

// texel_number(), in each lane.
HWY_INLINE Ints texel_numbers(Floats place, int count) {
    const Floats number =
        Floor(Clamp(place * Set(floats, count), Zero(floats), Set(floats, count - 1)));
    // From 2^23 on, floats are one apart, so adding it leaves a whole number in the low bits.
    return BitCast(ints, number + Set(floats, 1 << 23)) & Set(ints, 0xFFFF);
}

// A texel is many pixels wide, so a vector seldom needs more than its first lane's and its last
// lane's. Those two are much quicker to load than one for each lane, which is called a gather.
HWY_INLINE Colors fetch(const Color* texels, const int* indices) {
    const int first = indices[0];
    const int last = indices[lane_count - 1];
    const Ints wanted = LoadU(ints, indices);
    const auto is_first = wanted == Set(ints, first);
    if (!AllTrue(ints, Or(is_first, wanted == Set(ints, last))))
        return GatherIndex(colors, texels, wanted);
    return IfThenElse(RebindMask(colors, is_first), Set(colors, texels[first]),
                      Set(colors, texels[last]));
}

// blend(), in each lane. Red and blue are 16 bits apart, so one multiplication does for both.
HWY_INLINE Colors blend(Colors from, Colors to, Ints to_in_256ths) {
    const Colors weight = BitCast(colors, to_in_256ths);
    const auto mixed = [&](Colors channels) HWY_ATTR {
        return ShiftRight<8>((from & channels) * (Set(colors, 256) - weight) +
                             (to & channels) * weight) &
               channels;
    };
    return Set(colors, 0xFF000000) | mixed(Set(colors, 0xFF00FF)) | mixed(Set(colors, 0x00FF00));
}

}  // namespace lanes::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
