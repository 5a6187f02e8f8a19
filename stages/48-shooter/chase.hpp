// Finding the way to the player, for any number of monsters at once.
#pragma once

#include <deque>

#include "raycast/movement.hpp"

// For each floor cell near the goal: the neighbouring cell that is one step nearer.
using Trail = std::map<std::pair<int, int>, ivec2>;

// A breadth-first search outward from the goal reaches each cell by a shortest way.
inline Trail lay_trail(const Map& map, const Doors& doors, ivec2 goal, std::size_t most_cells) {
    Trail trail = {{{goal.x, goal.y}, goal}};
    for (std::deque<ivec2> queue = {goal}; !queue.empty() && trail.size() < most_cells;
         queue.pop_front()) {
        for (const ivec2 step : {ivec2(1, 0), {0, 1}, {-1, 0}, {0, -1}}) {
            const ivec2 cell = queue.front() + step;
            if (is_passable(map, doors, vec2(cell) + 0.5f) &&
                trail.try_emplace({cell.x, cell.y}, queue.front()).second)
                queue.push_back(cell);
        }
    }
    return trail;
}

// The point to walk toward. Off the trail, that is where one already is.
inline vec2 next_stop(const Trail& trail, vec2 position, vec2 goal) {
    const auto found = trail.find({cell_of(position).x, cell_of(position).y});
    if (found == trail.end()) return position;
    return found->second == cell_of(goal) ? goal : vec2(found->second) + 0.5f;
}
