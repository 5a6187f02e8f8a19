// What is drawn over the sculptor's view.
#pragma once

#include <optional>

#include "overlay/wires.hpp"
#include "world/sculpture.hpp"

constexpr const char* sculpt_controls =
    "WASD: walk  drag: look  space: jump  F, click: dig  G, right click: build  "
    "1-4: size  B: blocks  Ctrl+Z, Y: undo, redo  X: export";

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
