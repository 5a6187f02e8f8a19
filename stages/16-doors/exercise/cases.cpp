// The cases of hit_door, from easy to hard.
#include "../main.cpp"

#include "castmarch/harness/cases.hpp"

namespace harness {

void check_door(int axis, float gap, vec2 origin, vec2 direction) {
    check(say("a door in cell (3, 6) with axis ", axis, " and gap ", gap, ", and a ray from (",
              origin.x, ", ", origin.y, ") along (", direction.x, ", ", direction.y, ")"),
          0.001, [=] {
              const std::optional<Hit> hit = hit_door({{3, 6}, axis, gap}, origin, direction);
              if (!hit) return say("a miss");
              return say("distance ", hit->distance, ", tile ", hit->tile, ", normal (",
                         hit->normal.x, ", ", hit->normal.y, "), along ", hit->along);
          });
}

void run_cases() {
    check_door(0, 0, {1, 6.25f}, {1, 0});
    check_door(0, 0, {5, 6.25f}, {-1, 0});
    check_door(1, 0, {3.75f, 4}, {0, 1});
    check_door(1, 0, {3.75f, 9}, {0, -1});
    check_door(0, 0, {1.5f, 5.25f}, {2, 1});
    check_door(0, 0, {1, 7.25f}, {1, 0});
    check_door(0, 0, {1, 5.75f}, {1, 0});
    check_door(0, 0.5f, {1, 6.25f}, {1, 0});
    check_door(0, 0.5f, {1, 6.75f}, {1, 0});
    check_door(1, 0.25f, {4.5f, 8.5f}, {-0.4f, -0.8f});
    check_door(0, 1, {1, 6.75f}, {1, 0});
    check_door(0, 0, {3.75f, 6.5f}, {1, 0});
    check_door(0, 0, {3.4375f, 6.5f}, {1, 0});
    check_door(0, 0, {3.25f, 4}, {0, 1});
    check_door(0, 0, {3.5f, 4}, {0, 1});
}

}  // namespace harness
