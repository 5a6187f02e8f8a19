// The cases of exit_along, from easy to hard.
#include "../main.cpp"

#include "castmarch/harness/cases.hpp"

namespace harness {

void check_exit(vec2 origin, vec2 direction, ivec2 cell, int axis) {
    check(say("the exit along ", axis == 0 ? "x" : "y", " from cell (", cell.x, ", ", cell.y,
              "), for a ray from (", origin.x, ", ", origin.y, ") along (", direction.x, ", ",
              direction.y, ")"),
          0.001, [=] {
              const float distance = GridWalk{origin, direction, cell}.exit_along(axis);
              return distance > 1e8f ? "infinitely far" : say(distance);
          });
}

void run_cases() {
    check_exit({2.25f, 5.5f}, {1, 0}, {2, 5}, 0);
    check_exit({2.25f, 5.6f}, {0, 1}, {2, 5}, 1);
    check_exit({2.25f, 5.5f}, {0.6f, 0.8f}, {2, 5}, 0);
    check_exit({2.25f, 5.5f}, {-1, 0}, {2, 5}, 0);
    check_exit({2.25f, 5.6f}, {0.6f, -0.8f}, {2, 5}, 1);
    check_exit({2.25f, 5.5f}, {2, 1}, {2, 5}, 0);
    check_exit({2.25f, 5.5f}, {1, 0}, {6, 5}, 0);
    check_exit({2.25f, 5.5f}, {-1, 0}, {0, 5}, 0);
    check_exit({2.25f, 5.5f}, {1, 0}, {2, 5}, 1);
    check_exit({2, 5}, {1, 0}, {2, 5}, 1);
    check_exit({2, 5}, {1, 0}, {2, 5}, 0);
    check_exit({2, 5}, {-1, 0}, {2, 5}, 0);
    check_exit({2.25f, 5.5f}, {1, 0.0009765625f}, {2, 5}, 1);
}

}  // namespace harness
