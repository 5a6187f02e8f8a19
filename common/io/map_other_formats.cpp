#include "io/map_other_formats.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "io/text.hpp"

namespace {

// The numbers of one line of a CSV file, which may be quoted and may end in separators.
std::vector<int> read_csv_row(const MapText& text, const MapLine& line) {
    std::string_view row = line.text;
    row = row.substr(0, row.find_last_not_of(",;\t\" ") + 1);
    if (row.empty()) return {};
    const auto is_separator = [](char c) { return c == ',' || c == ';' || c == '\t'; };
    if (std::ranges::count_if(row, is_separator) >= largest_map_side) {
        text.refuse_at(line, "is wider than the limit of 4096 cells");
    }
    std::vector<int> numbers;
    for (const std::string_view field : split(row, ",;\t")) {
        const std::optional<double> number = parse_number(trim(field, "\" "));
        if (!number || *number != std::floor(*number) || std::abs(*number) > UINT32_MAX) {
            text.refuse_at(line, "field " + std::to_string(numbers.size() + 1) + ": '" +
                                     std::string(field.substr(0, 20)) + "' is not a tile number");
        }
        // Tiled keeps a tile's flips in the top four of 32 bits.
        numbers.push_back(*number < 0 ? MapFile::floor
                                      : static_cast<int>(std::fmod(*number, 1 << 28)));
    }
    return numbers;
}

}  // namespace

MapFile read_tiled_map(const MapText& text) {
    std::vector<std::vector<int>> rows;
    std::size_t width = 0;
    bool has_negative = false;
    for (const MapLine& line : text.lines) {
        std::vector<int> row = read_csv_row(text, line);
        width = std::max(width, row.size());
        has_negative |= std::ranges::count(row, MapFile::floor) > 0;
        if (!row.empty()) rows.push_back(std::move(row));
    }
    if (rows.empty()) refuse(text.file, "has no numbers");
    MapFile map = blank_map(text.file, width, rows.size(), MapFile::floor);
    for (int y = 0; y < map.height; ++y) {
        if (!has_negative) std::ranges::replace(rows[y], 0, MapFile::floor);
        std::ranges::copy(rows[y], &map.cells[y * width]);
    }
    return map;
}

MapFile read_cub_map(const MapText& text, const std::string& walls) {
    // Texture and colour settings come first, and each starts with a letter.
    const auto grid = std::ranges::find_if(text.lines, [](const MapLine& line) {
        return trim(line.text).starts_with('1') || trim(line.text).starts_with('0');
    });
    const Legend legend = {U"1 ", {1, 1}, U"0", U"", U"eswn", 1};
    return read_character_grid(text, {grid, text.lines.end()}, legend, walls);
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
