#include "scenes/shapes.hpp"

#include "geometry/angle.hpp"

Pattern plain(Color color) {
    return [=](int, int) { return color; };
}

Pattern checked(Color one, Color other) {
    return [=](int i, int j) { return (i + j) % 2 == 0 ? one : other; };
}

void add_surface(PaintedMesh& to, ivec2 count, const std::function<vec3(int, int)>& point,
                 const Pattern& pattern) {
    std::vector<vec3>& positions = to.mesh.positions;
    const int first = static_cast<int>(positions.size());
    for (int j = 0; j <= count.y; ++j) {
        for (int i = 0; i <= count.x; ++i) positions.push_back(point(i, j));
    }
    for (int j = 0; j < count.y; ++j) {
        for (int i = 0; i < count.x; ++i) {
            const int low = first + i + j * (count.x + 1);
            const int high = low + count.x + 1;
            // At a pole, one side of the patch has no length.
            if (positions[low] != positions[low + 1]) {
                to.mesh.triangles.push_back({low, low + 1, high + 1});
            }
            if (positions[high] != positions[high + 1]) {
                to.mesh.triangles.push_back({low, high + 1, high});
            }
            to.colors.resize(to.mesh.triangles.size(), pattern(i, j));
        }
    }
}

void add_panel(PaintedMesh& to, vec3 corner, vec3 right, vec3 up, ivec2 count,
               const Pattern& pattern) {
    const auto point = [&](int i, int j) {
        const vec2 share = vec2(i, j) / vec2(count);
        return corner + right * share.x + up * share.y;
    };
    add_surface(to, count, point, pattern);
}

void add_lathe(PaintedMesh& to, vec3 foot, const std::vector<vec2>& outline, int sides,
               const Pattern& pattern) {
    const auto point = [&](int i, int j) {
        const vec2 round = direction_of(-360.0f * (i % sides) / sides) * outline[j].x;
        return foot + vec3(round.x, outline[j].y, round.y);
    };
    add_surface(to, {sides, outline.size() - 1}, point, pattern);
}

void add_ball(PaintedMesh& to, vec3 centre, float radius, int sides, const Pattern& pattern) {
    std::vector<vec2> outline = {{0, -radius}};
    for (int j = 1; j < sides / 2; ++j) {
        outline.push_back(direction_of(360.0f * j / sides - 90) * radius);
    }
    outline.emplace_back(0, radius);
    add_lathe(to, centre, outline, sides, pattern);
}

void add_ring(PaintedMesh& to, vec3 centre, float radius, float thickness, float heading,
              ivec2 count, const Pattern& pattern) {
    const vec2 facing = direction_of(heading);
    const vec3 axis(facing.x, 0, facing.y);
    const vec3 side(facing.y, 0, -facing.x);
    const auto point = [&](int i, int j) {
        const vec2 round = direction_of(360.0f * (i % count.x) / count.x);
        const vec2 tube = direction_of(360.0f * (j % count.y) / count.y) * thickness;
        return centre + (side * round.x + vec3(0, round.y, 0)) * (radius + tube.x) + axis * tube.y;
    };
    add_surface(to, count, point, pattern);
}
