// The cases of average_color, from easy to hard.
#include "../main.cpp"

#include "castmarch/harness/cases.hpp"

namespace harness {

// The last texel has a colour of its own.
void check_average(int width, int height, Color most, Color last) {
    check(say("a tile ", width, " wide and ", height, " high, all ", say_color(most),
              " but for its last texel, ", say_color(last)),
          1, [=] {
              Image tile(width, height, most);
              tile.pixels.back() = last;
              return say_color(average_color(tile));
          });
}

void run_cases() {
    check_average(1, 1, rgb(0, 0, 0), rgb(10, 20, 30));
    check_average(2, 2, rgb(10, 20, 30), rgb(50, 20, 10));
    check_average(2, 2, rgb(200, 201, 202), rgb(0, 0, 0));
    check_average(4, 1, rgb(40, 0, 120), rgb(0, 200, 0));
    check_average(1, 4, rgb(40, 0, 120), rgb(0, 200, 0));
    check_average(2, 2, rgb(255, 255, 255), rgb(255, 255, 255));
    check_average(64, 64, rgb(255, 130, 7), rgb(0, 0, 0));
    check_average(512, 512, rgb(255, 130, 7), rgb(0, 0, 0));
}

}  // namespace harness
