// A continent in a sea, about 200 units from west to east, and four places on it.
#pragma once

#include "scenes/noise.hpp"
#include "world/relief.hpp"

inline Layers continent(vec2 place, unsigned seed) {
    const vec3 point(place.x, 0.5f, place.y);
    const float inland =
        1 - length(place / vec2(88, 40)) + 0.62f * fractal_noise(point / 34.0f, seed + 2, 5);
    const float ridges =
        std::max(1 - 2.6f * std::abs(fractal_noise(point / 26.0f, seed + 7, 6)), 0.0f);
    if (inland < -0.4f) return {-4, 0, 0};
    const float hills = 1.3f * std::abs(fractal_noise(point / 5.0f, seed + 4, 3)) *
                        glm::smoothstep(0.0f, 0.4f, inland);
    const float height = inland * (inland < 0 ? 9 : 1.6f) + hills +
                         8 * ridges * ridges * glm::smoothstep(0.15f, 0.8f, inland);
    return {height, 0.6f + place.y / 120,
            0.5f - place.x / 420 + 0.4f * fractal_noise(point / 30.0f, seed + 11, 3)};
}

struct Landmark {
    std::string name;
    vec3 position;
};

// Each is on the dry land, away from the others, that best suits its name.
inline std::vector<Landmark> towns_of_continent(unsigned seed) {
    const std::vector<std::pair<std::string, vec3>> wishes = {{"Highkeep", {5, 0.5f, 0.5f}},
                                                              {"Greenford", {0.6f, 0.45f, 0.7f}},
                                                              {"Dunewell", {0.6f, 0.8f, 0.2f}},
                                                              {"Fenmouth", {0.2f, 0.8f, 0.8f}}};
    std::vector<Landmark> towns;
    for (const auto& [name, wish] : wishes) {
        Landmark best{name, vec3(0)};
        float least = INFINITY;
        for (int i = 0; i < 40 * 16; ++i) {
            const vec2 place = vec2(ivec2(i % 40, i / 40)) * 4.0f - vec2(80, 32);
            const Layers at = continent(place, seed);
            float misfit =
                distance(vec3(at.height / 4, at.warmth, at.moisture), wish / vec3(4, 1, 1)) +
                (at.height <= 0 ? 9 : 0);
            for (const Landmark& other : towns) {
                misfit += distance(place, {other.position.x, other.position.z}) < 28 ? 5 : 0;
            }
            if (misfit < least) best.position = {place.x, at.height, place.y};
            least = std::min(least, misfit);
        }
        towns.push_back(best);
    }
    return towns;
}
