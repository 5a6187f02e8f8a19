// Four climates as tables, and the page that shows them.
#pragma once

#include <functional>

#include "scenes/town.hpp"

struct Climate {
    std::string name;
    std::map<std::string, std::string> swaps;  // the material that replaces another
    Image plant;
    Image panorama;
};

std::vector<Climate> climates(unsigned seed);

// Names the way that the camera faces, at a bearing in degrees.
void draw_compass(Image& image, float bearing);

// Six panels, three across and two down. `draw` returns each one's caption.
void draw_panels(Image& frame, const std::function<std::string(Image&, int column, int row)>& draw);
