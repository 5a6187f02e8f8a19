#include "io/map_array.hpp"

#include <algorithm>
#include <cctype>
#include <cstdlib>

#include "io/text.hpp"

namespace {

constexpr auto nowhere = std::string_view::npos;

struct Unwrapper {
    std::string_view rest;
    int line;
    std::vector<MapLine> rows = {};
    std::string row = {};
    int depth = 0;
    int deepest = 0;
    bool has_numbers = false;
    bool has_characters = false;

    // Takes off `rest` all up to and with `end`, and returns what came before that.
    std::string_view take_through(std::string_view end) {
        const std::string_view taken = rest.substr(0, rest.find(end));
        rest.remove_prefix(std::min(taken.size() + end.size(), rest.size()));
        line += static_cast<int>(std::ranges::count(taken, '\n'));
        return taken;
    }

    void end_row() {
        if (!row.empty()) rows.push_back({line, std::move(row)});
        row.clear();
    }

    // Returns whether what comes next can be part of an array.
    bool step(bool lines_are_rows) {
        const char c = rest[0];
        if (c == '#' || rest.starts_with("//")) {
            rest.remove_prefix(std::min(rest.find('\n'), rest.size()));
        } else if (rest.starts_with("/*")) {
            take_through("*/");
        } else if (c == '"' || c == '\'') {
            rest.remove_prefix(1);
            const std::string_view cells = take_through(std::string(1, c));
            row += cells;
            has_characters = true;
            if (cells.size() > 1) end_row();
        } else if (c == '-' || c == '_' || (c >= '0' && c <= '9')) {
            const std::string word(
                rest.substr(0, rest.find_first_not_of("0123456789xXabcdefABCDEF", 1)));
            const bool is_hex = lower_case(word).starts_with("0x");
            row.append(c == '_' ? "0"
                       : is_hex ? std::to_string(std::strtoll(word.c_str(), nullptr, 16))
                                : word) += ',';
            rest.remove_prefix(word.size());
            has_numbers = true;
        } else {
            rest.remove_prefix(1);
            depth += (c == '{' || c == '[') - (c == '}' || c == ']');
            deepest = std::max(deepest, depth);
            if (c == '}' || c == ']' || (c == '\n' && lines_are_rows && depth == 1)) end_row();
            line += c == '\n';
            return std::string_view("{[]},; \t\n").find(c) != nowhere;
        }
        return true;
    }
};

// The array that starts at the first character of `rest`, if one does.
std::optional<ArrayRows> array_at(std::string_view rest, int line, const fs::path& file) {
    // An array of arrays has a row in each. A flat one has a row on each line.
    const bool is_flat = rest.find_first_of("{[", 1) > rest.find_first_of("}]") &&
                         rest.find('\n') < rest.find_first_of("}]");
    Unwrapper reader{rest, line};
    bool is_array = true;
    do {
        is_array = reader.step(is_flat);
        if (reader.rows.size() > largest_map_side) refuse(file, "is past the limit of 4096 rows");
        // Bare rows follow one another. Any other array ends with its last bracket.
    } while (is_array && !reader.rest.empty() &&
             (reader.depth > 0 || (reader.depth == 0 && reader.deepest == 1 && !is_flat)));

    const bool is_grid =
        reader.rows.size() > 1 && reader.has_numbers != reader.has_characters &&
        (reader.has_characters || std::ranges::count(reader.rows[0].text, ',') > 1);
    if (!is_grid || (!is_array && reader.depth > 0)) return std::nullopt;
    if (reader.depth > 0) refuse(file, "is truncated: its array has no closing bracket");
    return ArrayRows{{file, std::move(reader.rows)}, reader.has_numbers};
}

// Rows that a program joins, as in `map += "#..#";`: three or more strings of one length, a line
// each.
std::optional<ArrayRows> joined_strings(const MapText& text) {
    std::vector<MapLine> rows;
    for (const MapLine& line : text.lines) {
        const std::vector<std::string_view> pieces = split(line.text, "\"");
        if (pieces.size() != 3 || trim(line.text).starts_with('#')) continue;
        if (!rows.empty() && pieces[1].size() != rows[0].text.size()) return std::nullopt;
        rows.push_back({line.number, std::string(pieces[1])});
    }
    if (rows.size() < 3 || rows[0].text.size() < 3) return std::nullopt;
    return ArrayRows{{text.file, rows}, false};
}

// A drawing may have brackets, but hardly with commas and a name that is given a value.
bool is_program(std::string_view source) {
    const std::size_t mark = source.find_first_of("=:");
    if (mark == nowhere || source.find(',') == nowhere || source.find_first_of("{[") == nowhere)
        return false;
    const std::string_view name = trim(source.substr(0, mark), " \t\"[]0123456789");
    return !name.empty() && std::isalpha(static_cast<unsigned char>(name.back())) != 0;
}

}  // namespace

std::optional<ArrayRows> unwrap_array(const MapText& text) {
    const auto is_marked = [](const MapLine& line) {
        return line.text.find_first_of("{[\"") != nowhere;
    };
    if (std::ranges::none_of(text.lines, is_marked)) return std::nullopt;
    std::string whole;
    for (const MapLine& line : text.lines) whole.append(line.text) += '\n';

    // The first brackets may belong to a declaration, such as "int map[8][8]".
    std::size_t start = whole.find_first_of("{[");
    for (int tries = 0; tries < 16 && start != nowhere; ++tries) {
        const auto lines_before =
            std::ranges::count(std::string_view{whole}.substr(0, start), '\n');
        const int line = text.lines[0].number + static_cast<int>(lines_before);
        if (auto array = array_at(std::string_view{whole}.substr(start), line, text.file))
            return array;
        start = whole.find_first_of("{[", start + 1);
    }
    if (auto strings = joined_strings(text)) return strings;
    if (is_program(whole)) {
        refuse(text.file,
               "is a program's text, but has no array of plain numbers or strings with a row on "
               "each line; copy the rows into a .csv");
    }
    return std::nullopt;
}
