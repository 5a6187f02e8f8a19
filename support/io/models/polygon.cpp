#include "io/models/polygon.hpp"

#include <algorithm>

namespace {

struct Polygon {
    const std::vector<dvec3>& positions;
    std::vector<int> corners;
    dvec3 normal = dvec3(0);

    // Positive if the way from a over b to c turns as the polygon does.
    double turn(int a, int b, int c) const {
        return dot(cross(positions[b] - positions[a], positions[c] - positions[b]), normal);
    }

    Triangle around(std::size_t i) const {
        const std::size_t count = corners.size();
        return {corners[(i + count - 1) % count], corners[i], corners[(i + 1) % count]};
    }

    bool is_dent(std::size_t i) const {
        const auto [a, b, c] = around(i);
        return turn(a, b, c) < 0;
    }

    // An ear is a corner that can be cut off without cutting into the rest.
    bool is_ear(std::size_t i) const {
        const Triangle t = around(i);
        const auto is_inside = [&](int other) {
            const auto is_there = [&](int corner) { return positions[corner] == positions[other]; };
            return turn(t[0], t[1], other) >= 0 && turn(t[1], t[2], other) >= 0 &&
                   turn(t[2], t[0], other) >= 0 && std::ranges::none_of(t, is_there);
        };
        return !is_dent(i) && std::ranges::none_of(corners, is_inside);
    }
};

void add_fan(SourcePart& part, std::span<const int> corners) {
    for (std::size_t i = 2; i < corners.size(); ++i) {
        part.look.mesh.triangles.push_back({corners[0], corners[i - 1], corners[i]});
    }
}

}  // namespace

void add_polygon(SourcePart& part, std::span<const int> corners) {
    if (corners.size() <= 3) return add_fan(part, corners);
    Polygon polygon{part.positions, {corners.begin(), corners.end()}};
    const dvec3 first = part.positions[corners[0]];
    for (std::size_t i = 2; i < corners.size(); ++i) {
        polygon.normal +=
            cross(part.positions[corners[i - 1]] - first, part.positions[corners[i]] - first);
    }
    bool is_concave = false;
    for (std::size_t i = 0; i < corners.size(); ++i) is_concave |= polygon.is_dent(i);

    // A polygon that crosses itself may run out of ears. What is left of it becomes a fan.
    std::vector<int>& left = polygon.corners;
    for (std::size_t i = 0, misses = 0; is_concave && left.size() > 3 && misses < left.size();
         i %= left.size()) {
        if (polygon.is_ear(i)) {
            part.look.mesh.triangles.push_back(polygon.around(i));
            left.erase(left.begin() + static_cast<std::ptrdiff_t>(i));
            misses = 0;
        } else {
            ++i;
            ++misses;
        }
    }
    add_fan(part, left);
}

void add_strip(SourcePart& part, std::span<const int> corners) {
    for (std::size_t i = 2; i < corners.size(); ++i) {
        part.look.mesh.triangles.push_back(
            {corners[i - 2 + i % 2], corners[i - 1 - i % 2], corners[i]});
    }
}
