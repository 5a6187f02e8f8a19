#include "io/scan_cleaning.hpp"

#include <array>
#include <iterator>
#include <span>

#include "march/threshold.hpp"

namespace {

// Some thousands of rows, spread over the volume, are enough to tell what kind of data it is.
std::vector<std::span<const float>> some_rows(const Volume& volume) {
    const std::size_t count = std::size_t{1} * volume.size.y * volume.size.z;
    std::vector<std::span<const float>> rows;
    for (std::size_t row = 0; row < count; row += count / 4000 * 2 + 1) {
        rows.emplace_back(&volume.values[row * volume.size.x], volume.size.x);
    }
    return rows;
}

// A CT's values are Hounsfield units, in which air is -1000.
constexpr float below_air = -1100;

bool has_air(const Volume& volume) {
    double air = 0;
    double beside = 0;  // in a stretch as wide, where a CT has little
    double all = 0;
    for (const std::span<const float> row : some_rows(volume)) {
        for (const float value : row) {
            air += value >= below_air && value < -900;
            beside += value >= -500 && value < -300;
            all += 1;
        }
    }
    return air > all / 50 && air > 3 * beside;
}

// Whether the first sample's value fills the corners of the middle slice, right up to its circle.
bool has_filled_corners(const Volume& volume) {
    if (volume.size.x != volume.size.y || volume.size.x < 32) return false;
    const float radius = volume.size.x / 2.0f;
    int ring = 0;
    int filled_in_ring = 0;
    bool is_filled = true;
    for_each_point({0, 0, volume.size.z / 2}, {volume.size.x, volume.size.y, volume.size.z / 2 + 1},
                   [&](ivec3 point) {
                       const float out = distance(vec2(point) + 0.5f, vec2(radius)) / radius;
                       const float value = volume.at(point);
                       is_filled &=
                           out > 1.06f ? value == volume.values[0] : value >= volume.values[0];
                       ring += out > 0.85f && out < 0.94f;
                       filled_in_ring += out > 0.85f && out < 0.94f && value == volume.values[0];
                   });
    // A ball that fills the box has such a middle slice too, but not such first and last ones.
    const auto reaches = [&](int z) {
        return volume.at({volume.size.x / 8, volume.size.y / 2, z}) != volume.values[0];
    };
    return is_filled && filled_in_ring < ring / 10 && reaches(0) && reaches(volume.size.z - 1);
}

// Noise alone can be cut in two as well, but then much of its spread stays within the halves.
bool has_two_materials(const std::vector<float>& values) {
    const float level = choose_level({{values.size(), 1, 1}, values});
    std::array<double, 2> counts{};
    std::array<double, 2> sums{};
    double squares = 0;
    for (const float value : values) {
        const double away = value - level;
        counts[value >= level] += 1;
        sums[value >= level] += away;
        squares += away * away;
    }
    if (std::ranges::min(counts) < values.size() / 50.0) return false;
    const double total = squares - (sums[0] + sums[1]) * (sums[0] + sums[1]) / values.size();
    const double within = squares - sums[0] * sums[0] / counts[0] - sums[1] * sums[1] / counts[1];
    return within < 0.23 * total;
}

}  // namespace

void remove_padding(Volume& volume) {
    if (has_air(volume)) {
        for (float& value : volume.values) value = value < below_air ? missing : value;
    }
    if (has_filled_corners(volume)) {
        const float padding = volume.values[0];
        const float radius = volume.size.x / 2.0f;
        for_each_point(ivec3(0), volume.size, [&](ivec3 point) {
            float& value = volume.values[volume.index_of(point)];
            if (value == padding && distance(vec2(point) + 0.5f, vec2(radius)) > 0.9f * radius)
                value = missing;
        });
    }
}

void cap_outliers(Volume& volume) {
    std::vector<float> some;
    for (const std::span<const float> row : some_rows(volume)) {
        std::ranges::copy_if(row, std::back_inserter(some),
                             [](float value) { return std::isfinite(value); });
    }
    if (some.size() < 1000) return;
    const auto usual_top = some.begin() + std::ssize(some) * 99 / 100;
    std::nth_element(some.begin(), usual_top, some.end());
    const float low = std::ranges::min(some);
    const float cap = low + 2 * (*usual_top - low);
    some.erase(usual_top, some.end());
    if (!(range_of(volume)[1] > 2 * cap - low) || !has_two_materials(some)) return;
    for (float& value : volume.values) value = value > cap ? cap : value;
}

// Measured values pass through others on their way from one material to the next. Labels jump.
bool looks_like_labels(const Volume& volume) {
    double changes = 0;
    double passing = 0;
    for (const std::span<const float> row : some_rows(volume)) {
        for (std::size_t x = 1; x + 1 < row.size(); ++x) {
            if (row[x] == row[x - 1] || std::isnan(row[x - 1] + row[x] + row[x + 1])) continue;
            changes += 1;
            passing += row[x + 1] != row[x] && row[x + 1] != row[x - 1];
        }
    }
    return passing < changes / 8;
}

void merge_labels(Volume& volume) {
    // Below a background of 0 there may be a -1, for "ignore".
    const bool is_mostly_zero =
        std::ranges::count(volume.values, 0.0f) > std::ssize(volume.values) / 2;
    const float background = is_mostly_zero && range_of(volume)[1] > 0 ? 0 : range_of(volume)[0];
    float lowest = INFINITY;
    for (const float value : volume.values)
        lowest = value > background && value < lowest ? value : lowest;
    for (float& value : volume.values)
        value = value > lowest ? lowest : value < background ? background : value;
}
