// Choosing a level from the data, by Otsu's method.
#pragma once

#include <algorithm>
#include <cmath>

#include "march/volume.hpp"

// The least and the greatest sample that are finite.
inline vec2 range_of(const Volume& volume) {
    vec2 range(INFINITY, -INFINITY);
    for (const float value : volume.values) {
        if (std::isfinite(value)) range = {std::min(range[0], value), std::max(range[1], value)};
    }
    return range;
}

// The level that splits the samples into two groups, both large, whose means lie far apart.
inline float choose_level(const Volume& volume) {
    const glm::dvec2 range = range_of(volume);
    if (range[0] >= range[1]) return static_cast<float>(range[0]);
    const double bins_per_unit = 255 / (range[1] - range[0]);
    std::vector<std::size_t> counts(256);
    for (const float value : volume.values) {
        if (std::isfinite(value)) ++counts[static_cast<int>((value - range[0]) * bins_per_unit)];
    }

    glm::dvec2 low(0);  // a group's count, and the sum of its bin numbers
    glm::dvec2 high(0);
    for (int bin = 0; bin < 256; ++bin) high += glm::dvec2(counts[bin], bin * counts[bin]);
    double best_score = 0;
    double middle = 0;
    for (int bin = 0; high[0] > counts[bin]; ++bin) {
        low += glm::dvec2(counts[bin], bin * counts[bin]);
        high -= glm::dvec2(counts[bin], bin * counts[bin]);
        const double gap = high[1] / high[0] - low[1] / low[0];
        if (low[0] * high[0] * gap * gap <= best_score) continue;
        best_score = low[0] * high[0] * gap * gap;
        middle = low[1] / low[0] + gap / 2;
    }
    return static_cast<float>(range[0] + (middle + 0.5) / bins_per_unit);
}
