// The cases of cast_ray, from easy to hard.
#include "../main.cpp"

#include "castmarch/harness/cases.hpp"

namespace harness {

// All floor, but for one wall.
void check_ray(ivec2 size, ivec2 wall, int tile, vec2 origin, vec2 direction, float step) {
    check(say("on a map of ", size.x, " by ", size.y, " whose only wall is tile ", tile, " at (",
              wall.x, ", ", wall.y, "), from (", origin.x, ", ", origin.y, ") along (", direction.x,
              ", ", direction.y, ") in steps of ", step),
          0.005, [=] {
              Map map{size.x, size.y, std::vector<int>(size.x * size.y, no_wall)};
              map.tiles[wall.x + wall.y * size.x] = tile;
              const Hit hit = cast_ray(map, origin, direction, step);
              return say("distance ", hit.distance, ", tile ", hit.tile);
          });
}

void run_cases() {
    check_ray({4, 3}, {2, 0}, 5, {0.52f, 0.5f}, {1, 0}, 0.05f);
    check_ray({4, 3}, {2, 0}, 5, {0.5f, 0.5f}, {1, 0}, 0.4f);
    check_ray({4, 3}, {2, 0}, 0, {0.5f, 0.5f}, {1, 0}, 0.4f);
    check_ray({4, 3}, {1, 2}, 3, {1.5f, 0.3f}, {0, 1}, 0.25f);
    check_ray({4, 3}, {0, 0}, 7, {3.5f, 2.6f}, {-0.8f, -0.6f}, 0.25f);
    check_ray({4, 3}, {2, 0}, 5, {1.9f, 0.5f}, {1, 0}, 0.25f);
    check_ray({4, 3}, {2, 0}, 5, {0.3f, 0.5f}, {2, 0}, 0.25f);
    check_ray({4, 3}, {2, 0}, 5, {0.6f, 1.5f}, {1, 0}, 0.25f);
    check_ray({4, 3}, {2, 0}, 5, {0.6f, 1.5f}, {-1, 0}, 0.25f);
    check_ray({4, 3}, {2, 0}, 5, {0.5f, 1.6f}, {0, -1}, 0.25f);
    check_ray({16, 16}, {12, 15}, 1, {1.2f, 0.3f}, {0.6f, 0.8f}, 0.5f);
    check_ray({3000, 1}, {2900, 0}, 4, {0.6f, 0.5f}, {1, 0}, 0.5f);
}

}  // namespace harness
