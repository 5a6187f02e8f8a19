#include "io/map_own_format.hpp"

#include <algorithm>

#include "io/map_numbers.hpp"
#include "io/text.hpp"

namespace {

const Legend legend = {U"#0123456789", {0, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9}, U" .", U"dblmg", U">v<^",
                       MapFile::floor};

// A first line "pose X,Y,DEGREES".
std::optional<Pose> read_pose_line(const MapText& text) {
    const std::string line = lower_case(trim(text.lines[0].text));
    if (!line.starts_with("pose")) return std::nullopt;
    std::vector<double> numbers;
    const auto fields = split(std::string_view{line}.substr(4), ",");
    for (const std::string_view field : fields) {
        if (const auto number = parse_number(field)) numbers.push_back(*number);
    }
    if (fields.size() != 3 || numbers.size() != 3) {
        text.refuse_at(text.lines[0], "expected 'pose X,Y,DEGREES'");
    }
    return Pose{numbers[0], numbers[1], numbers[2]};
}

// Turns rows such as "1 0 0 1" and "1, 0, 0, 1" into "1001", if all rows are of that kind.
void drop_separators(std::vector<MapLine>& rows) {
    std::vector<MapLine> packed;
    for (const MapLine& row : rows) {
        packed.push_back({row.number, ""});
        if (row.text.size() > 8 * largest_map_side) return;
        for (const std::string_view field : split(row.text, " \t,;")) {
            if (field.size() > 1) return;
            packed.back().text += field;
        }
        if (packed.back().text.size() != packed.front().text.size()) return;
    }
    rows = packed;
}

// Rows such as "1,0,12", or "1 0 12" if each has as many numbers, with commas between the numbers.
std::optional<std::vector<MapLine>> as_number_rows(const std::vector<MapLine>& rows) {
    std::vector<MapLine> result;
    std::size_t width = 0;
    for (const MapLine& row : rows) {
        if (row.text.size() > 16 * largest_map_side) return std::nullopt;
        const bool has_commas = row.text.find_first_of(",;\t") != std::string::npos;
        result.push_back({row.number, ""});
        const std::vector<std::string_view> words = split_words(row.text, " \t,;");
        for (const std::string_view word : words) {
            if (!parse_integer(word) || (!has_commas && word.size() > 2)) return std::nullopt;
            result.back().text.append(word) += ',';
        }
        if (width == 0) width = words.size();
        if (!has_commas && (words.size() != width || width < 3)) return std::nullopt;
    }
    return result;
}

// Whether some floor cell has walls to its left, right, top and bottom, however far away.
// Separators between cells and padding around the grid never do.
bool has_enclosed_floor(const MapFile& map) {
    std::vector<std::pair<int, int>> across(map.height, {map.width, -1});  // first and last wall
    std::vector<std::pair<int, int>> down(map.width, {map.height, -1});
    for (int y = 0; y < map.height; ++y) {
        for (int x = 0; x < map.width; ++x) {
            if (map.is_floor(x, y)) continue;
            across[y] = {std::min(across[y].first, x), x};
            down[x] = {std::min(down[x].first, y), y};
        }
    }
    for (int y = 0; y < map.height; ++y) {
        for (int x = across[y].first; x < across[y].second; ++x) {
            if (map.is_floor(x, y) && down[x].first < y && y < down[x].second) return true;
        }
    }
    return false;
}

// Whether blanks are surely floor: they are if no digit could be floor instead.
bool floor_is_certain(const MapFile& map, const std::vector<MapLine>& rows) {
    const auto has = [&](const char* characters) {
        return std::ranges::any_of(rows, [&](const MapLine& row) {
            return row.text.find_first_of(characters) != std::string::npos;
        });
    };
    return has(".") || !has("0123456789") || has_enclosed_floor(map);
}

}  // namespace

MapFile read_text_map(const MapText& text, const std::string& walls) {
    const std::optional<Pose> pose = read_pose_line(text);
    std::vector<MapLine> rows(text.lines.begin() + (pose ? 1 : 0), text.lines.end());
    if (!walls.empty() && walls.find_first_of(" \t,;") == std::string::npos) drop_separators(rows);

    const bool names_numbers =
        !walls.empty() && walls.find_first_not_of("0123456789,") == std::string::npos;
    const auto numbers = names_numbers && !rows.empty() ? as_number_rows(rows) : std::nullopt;
    MapFile map = numbers ? read_number_grid({text.file, *numbers}, walls)
                          : read_character_grid(text, rows, legend, walls);
    if (walls.empty() && !floor_is_certain(map, rows)) {
        refuse(text.file,
               "is ambiguous: every digit is a wall, which leaves no floor but separators or "
               "padding; name the walls with --walls CHARS, such as --walls 1");
    }
    if (pose && map.start) text.refuse_at(text.lines[0], "a pose and a start arrow; keep one");
    if (pose) map.start = pose;
    return map;
}
