// The light of stage 49, and what is drawn over its view.
#pragma once

#include <optional>

#include "raster/light.hpp"
#include "scenes/horizon.hpp"
#include "scenes/wires.hpp"
#include "window/input.hpp"
#include "world/sculpture.hpp"

inline const Light afternoon_light = {
    normalize(vec3(-1, 0.62f, 0.2f)), {0.98f, 0.82f, 0.52f}, {0.42f, 0.46f, 0.68f}};

constexpr const char* sculpt_controls =
    "WASD: walk  drag: look  space: jump  F, click: dig  G, right click: build  "
    "1-4: size  B: blocks  Ctrl+Z, Y: undo, redo  X: export";

inline void choose_tool(Stroke& tool, const Input& input) {
    for (const auto& [key, radius] :
         {std::pair(Key::one, 1), {Key::two, 2}, {Key::three, 3}, {Key::four, 4}}) {
        if (input.hits(key)) tool.radius = radius;
    }
    tool.is_block ^= input.hits(Key::b);
}

inline void draw_cursor(Image& frame, const Viewpoint& view, std::optional<ivec3> aim,
                        const Stroke& tool, const std::string& note) {
    const Wires wires{frame, view};
    draw_dot(frame, vec2(wires.size) / 2.0f, frame.height / 256.0f, ink::paper);
    if (aim && !tool.is_block) wires.sphere(*aim, tool.brush().radius, ink::paper, 1.4f);
    const auto corner = [&](int number) {
        return vec3(*aim) + (vec3(cube_corner(number)) * 2.0f - 1.0f) * (tool.radius - 0.5f);
    };
    for (int i = 0; i < 24 && aim && tool.is_block; ++i) {
        if ((i / 3 >> i % 3 & 1) == 0) {
            wires.line(corner(i / 3), corner(i / 3 | 1 << i % 3), ink::paper, 1.4f, 12);
        }
    }
    draw_headline(frame, !note.empty() ? note
                                       : (tool.is_block ? "block, size " : "blob, size ") +
                                             std::to_string(tool.radius));
}
