// The cases of draw_wall_column, from easy to hard.
#include "../main.cpp"

#include "castmarch/harness/cases.hpp"

namespace harness {

Image drawn(int column, float distance, int tile) {
    Image view(4, 20, rgb(0, 0, 0));
    const std::vector<Color> colors = {rgb(220, 40, 40), rgb(40, 220, 40), rgb(40, 40, 220)};
    draw_wall_column(view, {{0, 0}, 0, 60, 40, 4, 20}, column, {distance, tile}, colors);
    return view;
}

void check_place(int column, float distance, int tile) {
    check(say("column ", column, " of a view 20 high with focal length 40, for a hit ", distance,
              " away with tile ", tile),
          0, [=] { return say_painted(drawn(column, distance, tile), rgb(0, 0, 0)); });
}

void check_color(float distance, int tile) {
    check(say("the colour of a hit ", distance, " away with tile ", tile,
              ", from the list (220, 40, 40), (40, 220, 40), (40, 40, 220)"),
          2, [=] { return say_color(drawn(1, distance, tile).at(1, 10)); });
}

void run_cases() {
    check_place(1, 4, 0);
    check_place(3, 10, 1);
    check_color(0.1f, 0);
    check_color(0.1f, 2);
    check_color(5, 1);
    check_color(20, 1);
    check_place(0, 0.5f, 0);
    check_place(1, 4, no_wall);
    check_color(0.1f, 4);
    check_color(0.1f, 30);
}

}  // namespace harness
