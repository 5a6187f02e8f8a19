#include "io/map_numbers.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "io/text.hpp"

namespace {

// Tiled keeps a tile's flips in the top four of 32 bits, and may write the whole as negative.
int tile_of(double number) {
    if (number == -1) return MapFile::floor;
    return static_cast<int>(static_cast<long long>(number) & 0x0FFFFFFF);
}

// The numbers of one line, which may be quoted and may end in separators.
std::vector<int> read_row(const MapText& text, const MapLine& line) {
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
        numbers.push_back(tile_of(*number));
    }
    return numbers;
}

// "1,12" is two tiles. So is "12", on a map that has no tile above 9.
std::set<int> tiles_in(const std::string& walls, int highest_tile) {
    std::set<int> tiles;
    for (const std::string_view word : split(walls, ",; ")) {
        const std::optional<long long> number = parse_integer(word);
        if (word.empty()) continue;
        if (!number || *number < 0 || (highest_tile > 9 && *number > UINT32_MAX)) {
            throw BadInput("--walls '" + walls + "': this map needs tile numbers, such as 1,2,15");
        }
        if (highest_tile > 9) {
            tiles.insert(tile_of(static_cast<double>(*number)));
        } else {
            for (const char digit : word) tiles.insert(digit - '0');
        }
    }
    return tiles;
}

void keep_only(MapFile& map, const std::string& walls, const fs::path& file) {
    const std::set<int> tiles = tiles_in(walls, std::ranges::max(map.cells));
    std::ranges::replace_if(
        map.cells, [&](int tile) { return !tiles.contains(tile); }, MapFile::floor);
    if (std::ranges::max(map.cells) == MapFile::floor) {
        refuse(file, "has none of the tiles of --walls '" + walls + "'; put commas between them");
    }
}

}  // namespace

MapFile read_number_grid(const MapText& text, const std::string& walls) {
    std::vector<std::vector<int>> rows;
    std::size_t width = 0;
    bool has_empty = false;
    for (const MapLine& line : text.lines) {
        std::vector<int> row = read_row(text, line);
        width = std::max(width, row.size());
        has_empty |= std::ranges::count(row, MapFile::floor) > 0;
        if (!row.empty()) rows.push_back(std::move(row));
    }
    if (rows.empty()) refuse(text.file, "has no numbers");
    MapFile map = blank_map(text.file, width, rows.size(), MapFile::floor);
    for (int y = 0; y < map.height; ++y) std::ranges::copy(rows[y], &map.cells[y * width]);

    if (!walls.empty()) {
        keep_only(map, walls, text.file);
    } else if (!has_empty) {
        std::ranges::replace(map.cells, 0, MapFile::floor);
    }
    if (std::ranges::min(map.cells) != MapFile::floor) {
        refuse(text.file,
               "has no floor: every tile is a wall; name the walls, such as --walls 1,3");
    }
    return map;
}
