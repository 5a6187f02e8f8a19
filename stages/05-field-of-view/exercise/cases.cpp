// The cases of blend, from easy to hard.
#include "../main.cpp"

#include "castmarch/harness/cases.hpp"

namespace harness {

void check_blend(Color from, Color to, float share) {
    check(say("from ", say_color(from), " to ", say_color(to), " by the share ", share), 2,
          [=] { return say_color(blend(from, to, share)); });
}

void run_cases() {
    check_blend(rgb(10, 20, 30), rgb(210, 120, 70), 0);
    check_blend(rgb(10, 20, 30), rgb(210, 120, 70), 1);
    check_blend(rgb(10, 20, 30), rgb(210, 120, 70), 0.5f);
    check_blend(rgb(10, 20, 30), rgb(210, 120, 70), 0.25f);
    check_blend(rgb(200, 0, 90), rgb(0, 200, 30), 0.75f);
    check_blend(rgb(255, 255, 255), rgb(255, 255, 255), 0.5f);
    check_blend(rgb(0, 0, 0), rgb(255, 255, 255), 1);
    check_blend(rgb(255, 255, 255), rgb(0, 0, 0), 1);
    check_blend(rgb(255, 1, 0), rgb(0, 0, 255), 0.3f);
    check_blend(rgb(50, 60, 70), rgb(100, 100, 100), 1.5f);
    check_blend(rgb(50, 60, 70), rgb(100, 100, 100), -0.5f);
}

}  // namespace harness
