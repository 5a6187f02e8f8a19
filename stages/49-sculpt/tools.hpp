// Digging, building and undoing: each changes the list of strokes, and rebuilds what it touched.
#pragma once

#include <optional>

#include "body.hpp"

inline void choose_tool(Stroke& tool, const Input& input) {
    if (input.hits(Key::one)) tool.radius = 1;
    if (input.hits(Key::two)) tool.radius = 2;
    if (input.hits(Key::three)) tool.radius = 3;
    if (input.hits(Key::four)) tool.radius = 4;
    if (input.hits(Key::b)) tool.is_block = !tool.is_block;
}

// The sample nearest to where the line of sight meets rock, as in the ray stage.
inline std::optional<ivec3> aimed_at(const Body& body, const Land& land) {
    const vec3 way = body.forward();
    for (int n = 1; n < 300; ++n) {
        const vec3 point = body.eye() + way * (0.1f * n);
        if (land.is_rock(point)) return ivec3(round(point));
    }
    return std::nullopt;
}

// Undo and redo are the same move, in opposite directions. Returns whether there was a stroke.
inline bool move_last_stroke(Land& land, std::vector<Stroke>& from, std::vector<Stroke>& to) {
    if (from.empty()) return false;
    to.push_back(from.back());
    from.pop_back();
    land.rebuild_around(to.back());
    return true;
}

// Returns whether the land changed.
inline bool use_tool(Land& land, Stroke& tool, const Body& body, const Input& input) {
    std::vector<Stroke>& strokes = land.sculpture.strokes;
    if (input.hits(Key::undo) && move_last_stroke(land, strokes, land.undone)) return true;
    if (input.hits(Key::redo) && move_last_stroke(land, land.undone, strokes)) return true;
    const std::optional<ivec3> aim = aimed_at(body, land);
    const bool digs = input.hits(Key::f) || input.hits(Key::click);
    tool.builds = input.hits(Key::g) || input.hits(Key::right_click);
    if (!aim || !(digs || tool.builds)) return false;
    tool.centre = *aim;
    land.undone.clear();
    land.rebuild_around(strokes.emplace_back(tool));
    return true;
}
