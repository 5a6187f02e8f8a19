// What the explorer can show.
#pragma once

#include <functional>

#include "io/exports/scene.hpp"
#include "raster/viewpoint.hpp"
#include "stage/stage.hpp"
#include "world/actions.hpp"

struct Exhibit {
    ExportScene scene;
    Viewpoint view;
    std::vector<Action> actions = {};  // picking the first one's node starts them
    std::string note = {};
};

// Made only when it is opened. `notch` steps a scan's level up or down.
struct Offer {
    std::string name;
    std::function<Exhibit(int notch)> open;
};

// The scan of --volume, the models of --model, or else the town, the throne room and the world map.
std::vector<Offer> choose_offers(const Stage& stage);

// The cards lie in a square grid over the frame, and a point of it is given as in Input::pointer.
int card_at(ivec2 pointer, int count);
void draw_cards(Image& frame, const std::vector<Offer>& offers,
                const std::function<void(Image&, const Exhibit&)>& draw);

// Returns a note that says so.
std::string export_exhibit(const Stage& stage, const Exhibit& exhibit, const std::string& file);
