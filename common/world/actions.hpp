// Chains of actions: each moves one node, and when it is done, starts others.
#pragma once

#include <algorithm>

#include "geometry/angle.hpp"
#include "geometry/scene.hpp"

struct Action {
    std::string node;
    float seconds;
    vec3 slide;
    int axis;  // to turn about: 0 is x, 1 is y and 2 is z
    float degrees;
    std::vector<int> next;
};

// When each action starts, if `first` does at time 0: at the earliest signal that reaches it, or
// never. Later signals change nothing, so going round a cycle ends.
inline std::vector<float> schedule(const std::vector<Action>& actions, int first) {
    std::vector<float> starts(actions.size(), INFINITY);
    starts[first] = 0;
    for (std::vector<int> to_visit = {first}; !to_visit.empty();) {
        const int current = to_visit.back();
        to_visit.pop_back();
        const float done = starts[current] + actions[current].seconds;
        for (const int next : actions[current].next) {
            if (done >= starts[next]) continue;
            starts[next] = done;
            to_visit.push_back(next);
        }
    }
    return starts;
}

// The action's movement when it has run for so long. smoothstep runs from 0 to 1 along an
// S-shaped curve, so that it starts and stops gently.
inline mat4 movement(const Action& action, float elapsed) {
    const float share =
        elapsed >= action.seconds ? 1 : glm::smoothstep(0.0f, action.seconds, elapsed);
    const vec2 turn = direction_of(action.degrees * share);
    const int u = (action.axis + 1) % 3;
    const int v = (action.axis + 2) % 3;
    mat4 matrix(1);
    matrix[u][u] = matrix[v][v] = turn.x;
    matrix[u][v] = turn.y;
    matrix[v][u] = -turn.y;
    matrix[3] = vec4(action.slide * share, 1);
    return matrix;
}

// The tree as it is at a time, computed from the tree at rest.
inline Node posed(Node node, const std::vector<Action>& actions, const std::vector<float>& starts,
                  float time) {
    for (std::size_t i = 0; i < actions.size(); ++i) {
        if (actions[i].node == node.name && time > starts[i]) {
            node.transform *= movement(actions[i], time - starts[i]);
        }
    }
    for (Node& child : node.children) child = posed(std::move(child), actions, starts, time);
    return node;
}
