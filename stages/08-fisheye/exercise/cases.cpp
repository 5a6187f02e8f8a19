// The cases of ray_through_column, from easy to hard.
#include "../main.cpp"

#include "castmarch/harness/cases.hpp"

namespace harness {

void check_ray(vec2 forward, float focal_length, int width, int column) {
    const vec2 right(-forward.y, forward.x);
    check(say("column ", column, " of ", width, ", with forward (", forward.x, ", ", forward.y,
              "), right (", right.x, ", ", right.y, ") and focal length ", focal_length),
          0.001, [=] {
              const vec2 ray =
                  ray_through_column({{7, 9}, forward, right, focal_length, width, 50}, column);
              return say("(", ray.x, ", ", ray.y, ")");
          });
}

void run_cases() {
    check_ray({1, 0}, 2, 4, 3);
    check_ray({1, 0}, 2, 4, 0);
    check_ray({1, 0}, 10, 4, 3);
    check_ray({1, 0}, 2.5f, 4, 3);
    check_ray({0, 1}, 2, 4, 3);
    check_ray({1, 0}, 2, 5, 2);
    check_ray({-0.6f, 0.8f}, 100, 301, 20);
}

}  // namespace harness
