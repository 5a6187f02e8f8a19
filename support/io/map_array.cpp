#include "io/map_array.hpp"

#include <algorithm>

#include "io/text.hpp"

namespace {

constexpr auto nowhere = std::string_view::npos;

// Where the array's first bracket is: after "map[8][8] =", if there is such a declaration.
std::size_t start_of_array(std::string_view source) {
    for (std::size_t equals = source.find('='); equals != nowhere;
         equals = source.find('=', equals + 1)) {
        const std::size_t next = source.find_first_not_of(" \t\n", equals + 1);
        if (next != nowhere && (source[next] == '{' || source[next] == '[')) return next;
    }
    return source.find_first_of("{[");
}

struct Unwrapper {
    std::string_view rest;
    int line;
    std::vector<MapLine> rows = {};
    std::string row = {};
    int depth = 0;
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
        } else if (c == '-' || (c >= '0' && c <= '9')) {
            const std::string_view number = rest.substr(0, rest.find_first_not_of("0123456789", 1));
            row.append(number) += ',';
            rest.remove_prefix(number.size());
            has_numbers = true;
        } else {
            rest.remove_prefix(1);
            depth += (c == '{' || c == '[') - (c == '}' || c == ']');
            if (c == '}' || c == ']' || (c == '\n' && lines_are_rows && depth == 1)) end_row();
            line += c == '\n';
            return std::string_view("{[]},; \t\n").find(c) != nowhere;
        }
        return true;
    }
};

}  // namespace

std::optional<ArrayRows> unwrap_array(const MapText& text) {
    const auto has_bracket = [](const MapLine& line) {
        return line.text.find_first_of("{[") != nowhere;
    };
    if (std::ranges::none_of(text.lines, has_bracket)) return std::nullopt;
    std::string whole;
    for (const MapLine& line : text.lines) whole.append(line.text) += '\n';
    const std::string_view before = std::string_view{whole}.substr(0, start_of_array(whole));
    const bool is_declared = trim(before, " \t\n").ends_with('=');

    Unwrapper reader{std::string_view{whole}.substr(before.size()),
                     text.lines[0].number + static_cast<int>(std::ranges::count(before, '\n'))};
    // An array of arrays has a row in each. A flat one has a row on each line.
    const bool is_flat = reader.rest.find_first_of("{[", 1) > reader.rest.find_first_of("}]") &&
                         reader.rest.find('\n') < reader.rest.find_first_of("}]");
    do {
        if (!reader.step(is_flat)) return std::nullopt;
        if (reader.rows.size() > largest_map_side)
            refuse(text.file, "is past the limit of 4096 rows");
    } while (!reader.rest.empty() && !(is_declared && reader.depth == 0));

    if (reader.has_numbers == reader.has_characters) return std::nullopt;
    if (reader.depth > 0) refuse(text.file, "is truncated: its array has no closing bracket");
    if (reader.rows.size() < 2) refuse(text.file, "is an array of one row; give each row a line");
    return ArrayRows{{text.file, std::move(reader.rows)}, reader.has_numbers};
}
