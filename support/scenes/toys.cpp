#include "scenes/toys.hpp"

#include "overlay/sketch.hpp"

PaintedMesh toys() {
    PaintedMesh scene;
    const std::array woods = {rgb(96, 104, 150), rgb(80, 88, 134), rgb(112, 120, 164)};
    for (int board = -11; board < 10; ++board) {
        const float joint = 1.5f + (board + 11) * 7 % 5 * 0.7f;
        const Color far_wood = woods[(board + 12) % 3];
        add_panel(scene, {board, 0, joint}, {1, 0, 0}, {0, 0, -5 - joint}, {1, 1}, plain(far_wood));
        add_panel(scene, {board, 0, 16}, {1, 0, 0}, {0, 0, joint - 16}, {1, 1},
                  plain(woods[(board + 13) % 3]));
    }
    const auto stripes = [](Color one, Color other) {
        return [=](int i, int) { return i / 2 % 2 ? one : other; };
    };
    add_ball(scene, {-2.5f, 1.25f, 0.2f}, 1.25f, 16, stripes(ink::paper, ink::coral));
    add_ring(scene, {-0.5f, 1.65f, 0}, 1.3f, 0.35f, 95, {20, 8},
             stripes(ink::gold, rgb(240, 150, 60)));
    add_ring(scene, {1.1f, 1.15f, 0.5f}, 0.88f, 0.27f, 25, {16, 6},
             stripes(ink::violet, rgb(190, 168, 250)));
    add_lathe(scene, {2.9f, 0, -0.5f}, {{0, 0}, {1.5f, 0}, {1, 1.1f}, {0.5f, 2.2f}, {0, 3.3f}}, 10,
              checked(ink::teal, rgb(150, 226, 204)));
    add_ball(scene, {3.3f, 0.62f, 0.9f}, 0.62f, 12, stripes(ink::paper, rgb(236, 92, 170)));
    return scene;
}

void draw_toys_backdrop(Image& image) {
    draw_backdrop(image, rgb(40, 40, 74), rgb(14, 15, 26));
}

PaintedMesh room() {
    PaintedMesh scene;
    const auto wall = [](Color paper, Color stripe, Color inset) {
        return [=](int i, int j) {
            if (j == 0) return ink::paper;
            return i >= 4 && i < 8 && j >= 3 && j < 6 ? inset : i % 2 ? paper : stripe;
        };
    };
    const vec3 up(0, 3, 0);
    add_panel(scene, {-3, 0, 3}, {6, 0, 0}, {0, 0, -6}, {10, 10},
              checked(rgb(74, 84, 128), rgb(206, 206, 216)));
    add_panel(scene, {-3, 3, -3}, {6, 0, 0}, {0, 0, 6}, {12, 12},
              checked(rgb(226, 214, 190), rgb(212, 198, 174)));
    add_panel(scene, {-3, 0, -3}, {6, 0, 0}, up, {12, 8},
              wall(ink::coral, rgb(222, 88, 76), rgb(170, 224, 255)));
    add_panel(scene, {-3, 0, 3}, {0, 0, -6}, up, {12, 8},
              wall(ink::teal, rgb(40, 148, 150), ink::gold));
    add_panel(scene, {3, 0, 3}, {-6, 0, 0}, up, {12, 8},
              wall(ink::violet, rgb(120, 94, 204), ink::paper));
    add_panel(scene, {3, 0, -3}, {0, 0, 6}, up, {12, 8},
              wall(ink::gold, rgb(236, 176, 66), ink::night));
    add_ball(scene, {-1.2f, 0.8f, -1.3f}, 0.8f, 12, checked(ink::gold, rgb(240, 150, 60)));
    add_lathe(scene, {0.9f, 0, -1.2f}, {{0, 0}, {0.55f, 0}, {0, 1.5f}}, 8,
              checked(ink::violet, rgb(190, 168, 250)));
    return scene;
}
