#include "io/map_other_formats.hpp"

#include <algorithm>
#include <map>

#include "io/text.hpp"

MapFile read_cub_map(const MapText& text, const std::string& walls) {
    // Texture and colour settings come first, and each starts with a letter.
    const auto grid = std::ranges::find_if(text.lines, [](const MapLine& line) {
        return trim(line.text).starts_with('1') || trim(line.text).starts_with('0');
    });
    const Legend legend = {U"1 ", {1, 1}, U"0", U"d2", U"eswn", 1, true};
    MapFile map = read_character_grid(text, {grid, text.lines.end()}, legend, walls);
    for (MapFile::Thing& thing : map.things) {
        if (thing.letter == '2') thing.letter = 'b';  // cub3d's one sprite becomes a barrel
    }
    return map;
}

bool has_moving_ai_header(const MapText& text) {
    return lower_case(trim(text.lines[0].text)).starts_with("type");
}

MapFile read_moving_ai_map(const MapText& text, const std::string& walls) {
    if (!has_moving_ai_header(text)) {
        text.refuse_at(text.lines[0],
                       "a Moving AI map starts with 'type octile'; for a grid of "
                       "your own, name it .txt or use --walls CHARS");
    }
    std::map<std::string, long long> header;
    auto line = text.lines.begin();
    for (; line != text.lines.end() && !header.contains("map"); ++line) {
        const std::string entry = lower_case(trim(line->text));
        const std::size_t gap = std::min(entry.find_first_of(" \t"), entry.size());
        header[entry.substr(0, gap)] = parse_integer(entry.substr(gap)).value_or(0);
    }
    if (!header.contains("map") || header["width"] < 1 || header["height"] < 1) {
        refuse(text.file, "needs the lines 'height N', 'width N' and 'map' before its grid");
    }
    // Out of bounds, trees and water cannot be walked into; ground and swamp can.
    const Legend legend = {U"@otw", {0, 0, 2, 4}, U".gs", U"", U"", 0};
    MapFile map = read_character_grid(text, {line, text.lines.end()}, legend, walls);
    if (map.width != header["width"] || map.height != header["height"] ||
        std::ssize(text.lines.back().text) < map.width) {
        refuse(text.file, "is truncated, or its grid is not the " +
                              std::to_string(header["width"]) + "x" +
                              std::to_string(header["height"]) + " that its header states");
    }
    return map;
}
