// The cases of sample, from easy to hard.
#include "../main.cpp"

#include "castmarch/harness/cases.hpp"

namespace harness {

// Each texel's red and green are its own x and y.
void check_texel(int width, int height, vec2 uv) {
    check(say("uv (", uv.x, ", ", uv.y, "), in a texture ", width, " wide and ", height, " high"),
          0, [=] {
              Image texture(width, height);
              for (int y = 0; y < height; ++y) {
                  for (int x = 0; x < width; ++x) texture.at(x, y) = rgb(x, y, 99);
              }
              const Color texel = sample(texture, uv);
              return blue(texel) == 99 ? say("texel (", red(texel), ", ", green(texel), ")")
                                       : "a colour that no texel has";
          });
}

void run_cases() {
    check_texel(4, 4, {0.1f, 0.1f});
    check_texel(4, 4, {0.6f, 0.1f});
    check_texel(4, 4, {0.1f, 0.8f});
    check_texel(4, 4, {0.24f, 0.49f});
    check_texel(4, 4, {0.26f, 0.51f});
    check_texel(8, 2, {0.7f, 0.7f});
    check_texel(2, 8, {0.7f, 0.7f});
    check_texel(4, 4, {0, 0});
    check_texel(4, 4, {1, 0.1f});
    check_texel(4, 4, {1, 1});
    check_texel(4, 4, {1.001f, 0.6f});
    check_texel(4, 4, {0.6f, -0.001f});
    check_texel(1, 1, {0.9f, 0.9f});
}

}  // namespace harness
