// The cases of draw_gradient, from easy to hard.
#include "../main.cpp"

#include "castmarch/harness/cases.hpp"

namespace harness {

void check_pixel(int width, int height, int x, int y) {
    check(say("pixel (", x, ", ", y, ") of a picture ", width, " wide and ", height, " high"), 1,
          [=] {
              const std::vector<Color> pixels = draw_gradient(width, height);
              return x + y * width < std::ssize(pixels) ? say_color(pixels[x + y * width])
                                                        : "no such pixel";
          });
}

void run_cases() {
    check("the number of colours for a picture 4 wide and 4 high", 0,
          [] { return say(draw_gradient(4, 4).size()); });
    check_pixel(4, 4, 0, 0);
    check_pixel(4, 4, 1, 0);
    check_pixel(4, 4, 0, 2);
    check_pixel(4, 4, 3, 3);
    check("the number of colours for a picture 5 wide and 3 high", 0,
          [] { return say(draw_gradient(5, 3).size()); });
    check_pixel(5, 3, 4, 1);
    check_pixel(3, 5, 1, 4);
    check_pixel(1, 1, 0, 0);
    check_pixel(700, 300, 650, 250);
}

}  // namespace harness
