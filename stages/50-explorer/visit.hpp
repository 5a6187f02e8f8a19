// One exhibit, while it is open.
#pragma once

#include <optional>

#include "cameras.hpp"
#include "stage/choose_exhibits.hpp"
#include "world/placement.hpp"

// It holds pointers into itself, so it stays where it was made.
struct Visit {
    Exhibit exhibit;
    Rig rig{exhibit.view};
    Node root = {};
    Bounds bounds = {};
    Model model = {};
    std::optional<Sphere> picked = {};
    std::string note = exhibit.note;
    int ticks_since_pull = -1;

    void pose() {
        const std::vector<Action>& actions = exhibit.actions;
        root = actions.empty() ? exhibit.scene.root
                               : posed(exhibit.scene.root, actions, schedule(actions, 0),
                                       ticks_since_pull * tick_seconds);
        bounds = find_bounds(exhibit.scene.parts, root);
        model = placed_parts(exhibit.scene.parts, root);
    }

    void click(ivec2 pointer) {
        const Pick found = pick(exhibit.scene.parts, bounds,
                                ray_through_pixel(rig.view(), {1000, 1000}, pointer + 500));
        note = found.bounds ? found.bounds->node->name : exhibit.note;
        picked = found.bounds ? std::optional(found.bounds->sphere) : std::nullopt;
        const bool is_switch =
            !exhibit.actions.empty() && (note == exhibit.actions[0].node || note == "pedestal");
        if (is_switch) ticks_since_pull = 0, picked.reset();
    }

    // Returns whether something moves by itself.
    bool advance(const Input& input) {
        steer(rig, input, exhibit.scene.parts, bounds);
        if (input.hits(Key::click)) click(input.pointer);
        if (ticks_since_pull < 0 || ticks_since_pull > 6 * ticks_per_second) return false;
        ++ticks_since_pull;
        pose();
        return true;
    }
};
