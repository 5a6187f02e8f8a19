// What the tests for mistakes share.
#include "castmarch/compare/mistakes.hpp"

Evidence::Evidence(const Image& judged, const Image& reference, long long wrong)
    : a(judged), b(reference), wrong_count(wrong) {
    const long long stride = wrong_count / 4001 + 1;
    long long to_skip = 0;
    for (int y = 0; y < a.height; ++y) {
        for (int x = 0; x < a.width; ++x) {
            if (satisfies(a.at(x, y), b.at(x, y)) || to_skip-- > 0) continue;
            sample.emplace_back(x, y);
            to_skip = stride - 1;
        }
    }
}

ValueCounts count_values(const Evidence& e) {
    ValueCounts counts(256);
    for (std::size_t i = 0; i < e.b.pixels.size(); ++i) {
        if (is_transparent(e.b.pixels[i])) continue;
        const ivec3 a = channels_of(e.a.pixels[i]);
        const ivec3 b = channels_of(e.b.pixels[i]);
        for (int channel = 0; channel < 3; ++channel) ++counts[b[channel]][a[channel]];
    }
    return counts;
}
