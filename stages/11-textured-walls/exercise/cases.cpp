// The cases of draw_wall_column, from easy to hard.
#include "../main.cpp"

#include "castmarch/harness/cases.hpp"

namespace harness {

// Two tiles of 4 by 4 texels. Each texel's red, green and blue are its x, its y and its tile.
Image drawn(int column, float distance, int tile, float along) {
    Atlas atlas{{Image(4, 4), Image(4, 4)}};
    for (int number = 0; number < 2; ++number) {
        for (int i = 0; i < 16; ++i) atlas.tiles[number].pixels[i] = rgb(i % 4, i / 4, number);
    }
    Image view(3, 8, rgb(9, 9, 9));
    draw_wall_column(view, {{0, 0}, {1, 0}, {0, 1}, 8, 3, 8}, column,
                     {distance, tile, {5, 0}, {-1, 0}, along}, atlas);
    return view;
}

void check_place(int column, float distance, int tile) {
    check(say("column ", column, " of a view 8 high with focal length 8, for a hit ", distance,
              " away with tile ", tile),
          0, [=] { return say_painted(drawn(column, distance, tile, 0.1f), rgb(9, 9, 9)); });
}

void check_texel(int row, float distance, int tile, float along) {
    check(say("row ", row, " of a view 8 high with focal length 8, for a hit ", distance,
              " away and ", along, " along, with tile ", tile, " of two tiles of 4 by 4"),
          0, [=] {
              const Color texel = drawn(1, distance, tile, along).at(1, row);
              if (red(texel) > 3 || green(texel) > 3 || blue(texel) > 1) return say("no texel");
              return say("texel (", red(texel), ", ", green(texel), ") of tile ", blue(texel));
          });
}

void run_cases() {
    check_place(1, 2, 0);
    check_texel(2, 2, 0, 0.1f);
    check_texel(5, 2, 0, 0.1f);
    check_texel(3, 2, 0, 0.6f);
    check_texel(3, 2, 1, 0.9f);
    check_place(2, 0.5f, 0);
    check_texel(0, 0.4f, 0, 0.1f);
    check_texel(7, 0.4f, 0, 0.1f);
    check_place(1, 2, no_wall);
    check_texel(3, 2, 5, 0.1f);
    check_texel(3, 2, 0, 1);
    check(
        "row 6 of a view 8 high with focal length 8, whose centre is on the foot of a wall 1.6 "
        "away",
        0, [] {
            const Color texel = drawn(1, 1.6f, 0, 0.1f).at(1, 6);
            return texel == rgb(0, 3, 0) || texel == rgb(9, 9, 9)
                       ? "the tile's last row, or no wall"
                       : "another texel";
        });
}

}  // namespace harness
