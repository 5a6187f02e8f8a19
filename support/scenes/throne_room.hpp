// A throne room with a lever, and what the lever sets going.
#pragma once

#include "raster/viewpoint.hpp"
#include "scenes/workshop.hpp"
#include "world/actions.hpp"

// The root's children are "room", which casts no shadow, and "furniture".
struct ThroneRoom : Workshop {
    std::vector<Action> actions;  // the first is the lever's
    vec3 chandelier = {2.6f, 6.2f, 3.2f};

    explicit ThroneRoom(unsigned seed);
};

constexpr float throne_seconds = 6;
inline const Viewpoint throne_view = {{-2.6f, 4.6f, 13.5f}, {0, 1.9f, 0}, 66};

// An arrow for each link between actions: gold once its signal has passed.
void draw_links(Image& image, const Viewpoint& view, const Node& root,
                const std::vector<Action>& actions, const std::vector<float>& starts, float time);
