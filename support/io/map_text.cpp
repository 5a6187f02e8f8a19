#include "io/map_text.hpp"

#include <algorithm>

#include "io/text.hpp"

namespace {

std::u32string characters_of(const std::string& utf8, const fs::path& file) {
    try {
        return fs::path(std::u8string(utf8.begin(), utf8.end())).u32string();
    } catch (const std::system_error&) {
        refuse(file, "is not UTF-8 text; save it as UTF-8");
    }
}

std::string describe(char32_t c) {
    return c == '\t' ? "a tab" : "'" + fs::path(std::u32string(1, c)).string() + "'";
}

// Whether the character is in the legend at all.
bool place(MapFile& map, int x, int y, char32_t c, const Legend& legend) {
    constexpr auto nowhere = std::u32string::npos;
    if (c >= 'A' && c <= 'Z') c += 'a' - 'A';
    const std::size_t wall = legend.walls.find(c);
    map.cells[x + y * map.width] = wall == nowhere ? MapFile::floor : legend.tiles[wall];
    if (wall != nowhere || legend.floors.find(c) != nowhere) return true;
    if (legend.things.find(c) != nowhere) {
        map.things.push_back({x, y, static_cast<char>(c)});
        return true;
    }
    const std::size_t turn = legend.starts.find(c);
    if (turn != nowhere) map.start = Pose{x + 0.5, y + 0.5, turn * 90.0};
    return turn != nowhere;
}

int tile_of(char32_t c) {
    return c >= '0' && c <= '9' ? static_cast<int>(c - '0') : 0;
}

}  // namespace

void MapText::refuse_at(const MapLine& line, const std::string& cause) const {
    refuse(file, "line " + std::to_string(line.number) + ": " + cause);
}

MapText read_map_text(const fs::path& file) {
    const std::string bytes = read_file(file);
    if (bytes.find('\0') != std::string::npos) {
        refuse(file, "is not UTF-8 text (it may be UTF-16); save it as UTF-8");
    }
    if (std::max(std::ranges::count(bytes, '\n'), std::ranges::count(bytes, '\r')) > 65536) {
        refuse(file, "has too many lines; a map is at most 4096 cells a side");
    }
    MapText text{file, {}};
    int number = 0;
    for (std::string& line : split_lines(bytes)) {
        line.erase(line.find_last_not_of(" \t") + 1);
        ++number;
        if (!line.empty() || !text.lines.empty()) text.lines.push_back({number, std::move(line)});
    }
    if (text.lines.empty()) refuse(file, "is empty but for blank lines");
    while (text.lines.back().text.empty()) text.lines.pop_back();
    return text;
}

MapFile blank_map(const fs::path& file, std::size_t width, std::size_t height, int fill) {
    if (std::max(width, height) > largest_map_side) {
        refuse(file, "is " + std::to_string(width) + "x" + std::to_string(height) +
                         " cells; the limit is " + std::to_string(largest_map_side) + " a side");
    }
    return {static_cast<int>(width),
            static_cast<int>(height),
            std::vector<int>(width * height, fill),
            {},
            {}};
}

MapFile read_character_grid(const MapText& text, std::span<const MapLine> rows,
                            const Legend& legend, const std::string& walls) {
    while (!rows.empty() && rows.front().text.empty()) rows = rows.subspan(1);
    if (rows.empty()) refuse(text.file, "ends before its grid starts");
    std::size_t width = 0;
    for (const MapLine& row : rows) {
        if (row.text.empty()) text.refuse_at(row, "a blank line inside the grid is ambiguous");
        const auto starts_character = [](unsigned char byte) { return (byte & 0xC0) != 0x80; };
        width = std::max<std::size_t>(width, std::ranges::count_if(row.text, starts_character));
    }
    MapFile map = blank_map(text.file, width, rows.size(), legend.padding);
    const std::u32string own_walls = characters_of(walls, "--walls");
    for (int y = 0, starts = 0; y < map.height; ++y) {
        const std::u32string row = characters_of(rows[y].text, text.file);
        for (int x = 0; x < std::ssize(row); ++x) {
            if (!own_walls.empty()) {
                const bool is_wall = own_walls.find(row[x]) != std::u32string::npos;
                if (is_wall || !legend.outlasts_walls || !place(map, x, y, row[x], legend)) {
                    map.cells[x + y * map.width] = is_wall ? tile_of(row[x]) : MapFile::floor;
                }
            } else if (!place(map, x, y, row[x], legend)) {
                text.refuse_at(rows[y], "column " + std::to_string(x + 1) + ": " +
                                            describe(row[x]) +
                                            " is ambiguous; name the walls with --walls CHARS");
            } else if (map.start && map.start->x == x + 0.5 && map.start->y == y + 0.5) {
                if (++starts > 1) {
                    text.refuse_at(rows[y], "a second start; keep one, or use --walls");
                }
            }
        }
    }
    if (!walls.empty() && std::ranges::count(map.cells, MapFile::floor) == std::ssize(map.cells)) {
        refuse(text.file, "has none of the characters of --walls '" + walls + "'");
    }
    return map;
}
