// The cases of draw_player, from easy to hard.
#include "../main.cpp"

#include "castmarch/harness/cases.hpp"

namespace harness {

Image drawn(float scale, vec2 offset, vec2 position) {
    MapPanel panel{Image(80, 60, rgb(0, 0, 0)), scale, offset};
    draw_player(panel, position);
    return panel.image;
}

void check_player(float scale, vec2 offset, vec2 position) {
    check(say("a player at (", position.x, ", ", position.y,
              "), on a panel of 80 by 60 pixels with scale ", scale, " and offset (", offset.x,
              ", ", offset.y, ")"),
          0, [=] { return say_painted(drawn(scale, offset, position), rgb(0, 0, 0)); });
}

void run_cases() {
    check_player(20, {0, 0}, {1, 1});
    check("the colour in the middle of the player", 0, [] {
        return say_color(drawn(20, {0, 0}, {1, 1}).at(20, 20));
    });
    check_player(20, {0, 0}, {2.5f, 1.25f});
    check_player(20, {7, 3}, {1, 1});
    check_player(19, {0, 0}, {1.52f, 1.3f});
    check_player(4, {0, 0}, {5, 5});
    check_player(19.75f, {0, 0}, {1, 1});
    check_player(20, {-21.5f, 0}, {1, 1});
    check_player(40, {0, 0}, {1, 0.75f});
    check_player(20, {0, 0}, {0.0625f, 1});
    check_player(20, {0, 0}, {3.9375f, 2.9375f});
}

}  // namespace harness
