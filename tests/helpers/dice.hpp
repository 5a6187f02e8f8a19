// Seeded random numbers for property tests.
#pragma once

#include "scenes/noise.hpp"

struct Dice {
    unsigned seed = 1;
    int throws = 0;

    float real(float least, float most) {
        return least + (most - least) * (random_at({++throws, 0, 0}, seed) + 1) / 2;
    }
    int whole(int least, int most) {
        return glm::min(most, least + static_cast<int>(real(0, most - least + 1)));
    }
    vec2 point2(float least, float most) { return {real(least, most), real(least, most)}; }
    vec3 point3(float least, float most) {
        return {real(least, most), real(least, most), real(least, most)};
    }
};
