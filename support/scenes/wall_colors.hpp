// A colour for each kind of wall.
#pragma once

#include <vector>

#include "image/color.hpp"

inline std::vector<Color> wall_colors() {
    return {rgb(52, 168, 164),  rgb(226, 76, 84),  rgb(132, 200, 96), rgb(242, 226, 190),
            rgb(84, 136, 236),  rgb(232, 96, 160), rgb(190, 130, 80), rgb(138, 110, 220),
            rgb(150, 160, 184), rgb(255, 140, 50)};
}
