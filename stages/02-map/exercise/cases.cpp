// The cases of fill_rectangle, from easy to hard.
#include "../main.cpp"

#include "castmarch/harness/cases.hpp"

namespace harness {

void check_rectangle(ivec2 size, ivec2 from, ivec2 to) {
    check(say("from (", from.x, ", ", from.y, ") to (", to.x, ", ", to.y, "), in an image ", size.x,
              " wide and ", size.y, " high"),
          0, [=] {
              Image image(size.x, size.y, rgb(0, 0, 0));
              fill_rectangle(image, from, to, rgb(9, 8, 7));
              return say_painted(image, rgb(0, 0, 0));
          });
}

void run_cases() {
    check_rectangle({6, 6}, {1, 1}, {3, 3});
    check_rectangle({6, 6}, {1, 2}, {5, 3});
    check("the colour of pixel (1, 1), after a rectangle in (9, 8, 7) has covered it", 0, [] {
        Image image(3, 3, rgb(100, 100, 100));
        fill_rectangle(image, {1, 1}, {2, 2}, rgb(9, 8, 7));
        return say_color(image.at(1, 1));
    });
    check_rectangle({6, 6}, {2, 2}, {2, 4});
    check_rectangle({6, 6}, {0, 0}, {6, 6});
    check_rectangle({6, 6}, {4, 1}, {8, 3});
    check_rectangle({6, 6}, {-2, 2}, {2, 4});
    check_rectangle({6, 6}, {1, -2}, {3, 2});
    check_rectangle({6, 6}, {1, 4}, {3, 9});
    check_rectangle({8, 3}, {-1, -1}, {9, 9});
    check_rectangle({3, 8}, {-1, -1}, {9, 9});
    check_rectangle({6, 6}, {7, 1}, {9, 3});
    check_rectangle({6, 6}, {-5, -5}, {-2, -2});
    check_rectangle({6, 6}, {4, 4}, {1, 1});
    check_rectangle({6, 6}, {4, 1}, {2, 3});
    check_rectangle({6, 6}, {1, 4}, {3, 2});
}

}  // namespace harness
