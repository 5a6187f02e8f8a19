// Recognising the classic mistakes. Each test allows for rounding on top of its mistake.
#pragma once

#include <optional>
#include <string>

#include "castmarch/compare/difference.hpp"

struct Verdict {
    std::string name;
    std::string advice;
};

// Such as "pixel 3,7".
inline std::string pixel_name(long long index, int width) {
    return "pixel " + std::to_string(index % width) + "," + std::to_string(index / width);
}

// Two pictures of one size whose colours differ by more than rounding.
struct Evidence {
    const Image& a;
    const Image& b;
    long long wrong_count;      // of pixels that do not satisfy B
    std::vector<ivec2> sample;  // some thousands of those, evenly spread

    Evidence(const Image& judged, const Image& reference, long long wrong);
};

// For each value that a channel has in B, how often it has each value in A.
using ValueCounts = std::vector<std::array<int, 256>>;
ValueCounts count_values(const Evidence& evidence);

// Damage to a picture file that has nothing to do with its pixels.
std::optional<Verdict> find_damage(std::string_view bytes);

// The right pixels in the wrong places, or the right channels in the wrong order.
std::optional<Verdict> find_rearrangement(const Evidence& evidence);

std::optional<Verdict> find_overflow(const Evidence& evidence);
std::optional<Verdict> find_cracks(const Evidence& evidence);

// A gamma curve, or a frame that is darker or brighter by one factor.
std::optional<Verdict> find_tone_curve(const Evidence& evidence);
