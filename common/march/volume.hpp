// A volume is a field in three dimensions: a sample at each whole point of a box.
#pragma once

#include <algorithm>
#include <cmath>

#include "march/field.hpp"

struct Volume {
    ivec3 size;
    std::vector<float> values;  // x changes fastest, then y, then z

    bool contains(ivec3 point) const {
        return point.x >= 0 && point.y >= 0 && point.z >= 0 &&  //
               point.x < size.x && point.y < size.y && point.z < size.z;
    }
    std::size_t index_of(ivec3 point) const {
        return point.x + size.x * (point.y + size.y * static_cast<std::size_t>(point.z));
    }
    float at(ivec3 point) const { return contains(point) ? values[index_of(point)] : missing; }
};

// Calls visit(point) in the order of a volume's samples. `end` is the first point beyond the box.
template <typename Visit>
void for_each_point(ivec3 first, ivec3 end, Visit visit) {
    for (int z = first.z; z < end.z; ++z) {
        for (int y = first.y; y < end.y; ++y) {
            for (int x = first.x; x < end.x; ++x) visit(ivec3(x, y, z));
        }
    }
}

template <typename Function>
Volume sample_volume(ivec3 size, Function function) {
    Volume volume{size, {}};
    for_each_point(ivec3(0), size,
                   [&](ivec3 point) { volume.values.push_back(function(vec3(point))); });
    return volume;
}

// The least and the greatest sample that are finite.
inline vec2 range_of(const Volume& volume) {
    vec2 range(INFINITY, -INFINITY);
    for (const float value : volume.values) {
        if (std::isfinite(value)) range = {std::min(range[0], value), std::max(range[1], value)};
    }
    return range;
}
