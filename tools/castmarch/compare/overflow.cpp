// Bright values that wrapped round past 255.
#include <cmath>

#include "castmarch/compare/mistakes.hpp"

namespace {

// B clamped where A wrapped: A is right but for the brightest values, which fell far. Values that
// were only just 255 did not overflow, but below that, all from the lowest that fell must have.
bool wrapped_at_the_top(const ValueCounts& counts) {
    bool falling = false;
    for (int b = 0; b < 256; ++b) {
        const bool must_fall = falling && b < 254;
        for (int a = 0; a < 256; ++a) {
            if (counts[b][a] == 0) continue;
            const bool fell = b >= 128 && a < b - 64;
            if (!fell && (std::abs(a - b) > 1 || must_fall)) return false;
            falling |= fell;
        }
    }
    return true;
}

// A is B made brighter, as gain * value + offset, with only the low byte kept.
bool wrapped_after(const std::vector<ivec2>& pairs, double gain, int offset) {
    bool wrapped = false;
    for (const ivec2 pair : pairs) {
        const auto bright = static_cast<int>(pair.x * gain + offset);
        if ((bright - pair.y + 256 + 3) % 256 > 6) return false;
        wrapped |= bright > 255 && pair.y < pair.x - 6;  // further than noise would
    }
    return wrapped;
}

bool brightened_and_wrapped(const ValueCounts& counts) {
    std::vector<ivec2> pairs;
    int values = 0;
    for (int b = 255; b >= 0; --b) {
        const std::size_t before = pairs.size();
        for (int a = 0; a < 256; ++a) {
            if (counts[b][a] > 0) pairs.emplace_back(b, a);
        }
        values += pairs.size() > before;
    }
    if (values < 12) return false;  // too few to tell a rule from chance
    for (int offset = 0; offset <= 160; ++offset) {
        for (int gain = 256; gain <= 1024; ++gain) {
            if (wrapped_after(pairs, gain / 256.0, offset)) return true;
        }
    }
    return false;
}

// A bright thing that is simply missing changes all three channels, and wrapping seldom does.
bool spares_some_channels(const Evidence& e) {
    const auto spared = std::ranges::count_if(e.sample, [&](ivec2 p) {
        const ivec3 off = abs(channels_of(e.a.at(p.x, p.y)) - channels_of(e.b.at(p.x, p.y)));
        return std::min({off.r, off.g, off.b}) <= 1;
    });
    return spared > 0;
}

}  // namespace

std::optional<Verdict> find_overflow(const Evidence& e) {
    const ValueCounts counts = count_values(e);
    if (!(wrapped_at_the_top(counts) && spares_some_channels(e)) &&
        !brightened_and_wrapped(counts)) {
        return std::nullopt;
    }
    return Verdict{"overflow",
                   "Bright values in A passed 255 and wrapped round to dark ones. Clamp each "
                   "channel before it becomes a byte."};
}
