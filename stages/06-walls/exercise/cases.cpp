// The cases of wall_rows, from easy to hard.
#include "../main.cpp"

#include "castmarch/harness/cases.hpp"

namespace harness {

void check_rows(float focal_length, int height, float distance) {
    check(say("a wall ", distance, " away, with focal length ", focal_length, ", in a view ",
              height, " high and 300 wide"),
          0, [=] {
              const Span rows = wall_rows({{0, 0}, 0, 60, focal_length, 300, height}, distance);
              return rows.first >= rows.end ? "no rows"
                                            : say("first ", rows.first, ", end ", rows.end);
          });
}

void run_cases() {
    check_rows(100, 100, 2);
    check_rows(160, 100, 4);
    check_rows(100, 100, 3);
    check_rows(100, 100, 7);
    check_rows(100, 100, 1);
    check_rows(100, 100, 0.5f);
    check_rows(100, 75, 2.2f);
    check_rows(100, 75, 2.1f);
    check_rows(100, 75, 2.35f);
    check_rows(100, 100, 1000);
    check_rows(100, 100, 0.001f);
}

}  // namespace harness
