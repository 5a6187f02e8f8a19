// Mixing two colours.
#pragma once

#include "image/color.hpp"

// A share from 0 to 1 as a whole number of 256ths. Too much or too little is clamped: left alone,
// it would spill from one channel into the next.
constexpr int to_256ths(float share) {
    return share >= 1 ? 256 : share > 0 ? static_cast<int>(share * 256) : 0;
}

// `from` when the share is 0, and `to` when it is 1.
constexpr Color blend(Color from, Color to, float share) {
    const int weight = to_256ths(share);
    const auto mixed = [weight](int a, int b) { return (a * (256 - weight) + b * weight) >> 8; };
    return rgb(mixed(red(from), red(to)), mixed(green(from), green(to)),
               mixed(blue(from), blue(to)));
}
