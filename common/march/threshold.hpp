// Choosing a level from the data, by Otsu's method.
#pragma once

#include <algorithm>
#include <cmath>

#include "march/volume.hpp"

// Some of the samples, by their bins in the histogram.
struct Group {
    double count = 0;
    double sum = 0;

    void add(double samples, int bin) {
        count += samples;
        sum += samples * bin;
    }
    double mean() const { return sum / count; }
};

// The level that splits the samples into two groups, both large, whose means lie far apart.
inline float choose_level(const Volume& volume) {
    const glm::dvec2 range = range_of(volume);
    if (range[0] >= range[1]) return static_cast<float>(range[0]);
    const double bins_per_unit = 255 / (range[1] - range[0]);
    std::vector<std::int64_t> counts(256);
    for (const float value : volume.values) {
        if (std::isfinite(value)) ++counts[static_cast<int>((value - range[0]) * bins_per_unit)];
    }

    Group low;
    Group high;
    for (int bin = 0; bin < 256; ++bin) high.add(counts[bin], bin);
    double best_score = 0;
    double middle = 0;
    for (int bin = 0; high.count > counts[bin]; ++bin) {  // one more bin changes sides
        low.add(counts[bin], bin);
        high.add(-counts[bin], bin);
        const double gap = high.mean() - low.mean();
        const double score = low.count * high.count * gap * gap;
        if (score <= best_score) continue;
        best_score = score;
        middle = low.mean() + gap / 2;
    }
    return static_cast<float>(range[0] + (middle + 0.5) / bins_per_unit);
}
