#include "io/models/ply_table.hpp"

#include "io/words.hpp"

namespace {

struct Property {
    PlyColumn* column;
    std::optional<Scalar> length_type;  // of a list
};

struct Element {
    PlyTable* table;
    std::vector<Property> properties = {};
};

struct Parser {
    const fs::path& file;
    Words body;
    std::optional<std::endian> order = {};  // nothing for text
    PlyFile result = {};
    std::vector<Element> elements = {};

    Scalar type_named(std::string_view name) const {
        static const std::map<std::string_view, Scalar> types = {
            {"char", Scalar::int8},      {"int8", Scalar::int8},
            {"uchar", Scalar::uint8},    {"uint8", Scalar::uint8},
            {"short", Scalar::int16},    {"int16", Scalar::int16},
            {"ushort", Scalar::uint16},  {"uint16", Scalar::uint16},
            {"int", Scalar::int32},      {"int32", Scalar::int32},
            {"uint", Scalar::uint32},    {"uint32", Scalar::uint32},
            {"int64", Scalar::int64},    {"uint64", Scalar::uint64},
            {"float", Scalar::float32},  {"float32", Scalar::float32},
            {"double", Scalar::float64}, {"float64", Scalar::float64}};
        if (!types.contains(name)) refuse(file, "has the unknown type '" + std::string(name) + "'");
        return types.at(name);
    }

    void read_header_line(std::string_view line) {
        const std::string lower = lower_case(line);
        const std::vector<std::string_view> words = split_words(lower);
        if (words.size() < 3) return;
        if (words[0] == "format") {
            if (words[1] == "binary_little_endian") order = std::endian::little;
            if (words[1] == "binary_big_endian") order = std::endian::big;
        } else if (words[0] == "comment" && words[1] == "texturefile") {
            result.textures.emplace_back(trim(line.substr(words[2].data() - lower.data())));
        } else if (words[0] == "element") {
            const long long rows = parse_integer(words[2]).value_or(-1);
            if (rows < 0 || rows > std::ssize(body.rest)) {
                refuse(file, "is truncated: it holds less data than its header claims");
            }
            elements.push_back({&result.tables[std::string(words[1])]});
            elements.back().table->rows = rows;
        } else if (words[0] == "property" && !elements.empty()) {
            const auto [column, is_new] = elements.back().table->columns.try_emplace(
                std::string(words.back()), PlyColumn{type_named(words[words.size() - 2])});
            if (!is_new) refuse(file, "has two properties called " + column->first);
            const bool is_list = words[1] == "list";
            elements.back().properties.push_back(
                {&column->second, is_list ? std::optional(type_named(words[2])) : std::nullopt});
        }
    }

    double take(Scalar type) {
        if (!order) return body.take_number(file);
        if (body.rest.size() < size_of(type))
            refuse(file, "is truncated: it ends before its last number");
        const double value = scalar_at(body.rest.data(), type, *order);
        body.rest.remove_prefix(size_of(type));
        return value;
    }

    void read_row(const Element& element) {
        for (const auto& [column, length_type] : element.properties) {
            const double length = length_type ? take(*length_type) : 1;
            for (std::int64_t i = 0; i < length; ++i) column->values.push_back(take(column->type));
            if (length_type) column->ends.push_back(column->values.size());
        }
    }
};

}  // namespace

const PlyColumn* PlyTable::find(std::initializer_list<std::string> names) const {
    for (const std::string& name : names) {
        if (columns.contains(name)) return &columns.at(name);
    }
    return nullptr;
}

PlyFile read_ply_tables(const fs::path& file, std::string_view bytes) {
    if (!lower_case(Words{bytes}.take()).ends_with("ply"))
        refuse(file, "does not start with 'ply'");
    const std::size_t end = std::min(bytes.find("end_header"), bytes.find("END_HEADER"));
    if (end == std::string_view::npos) refuse(file, "is truncated: its header has no end");
    const std::string_view header = bytes.substr(0, end);

    // Just one line end comes before the data, whose first byte may look like another.
    Parser parser{file, {bytes.substr(end)}};
    parser.body.skip_line();
    const bool has_two = !header.ends_with('\r') && parser.body.rest.starts_with("\r\n");
    parser.body.rest.remove_prefix(has_two ? 2 : std::min<std::size_t>(1, parser.body.rest.size()));

    for_each_line(header, [&](std::string_view line) { parser.read_header_line(line); });
    for (const Element& element : parser.elements) {
        for (std::size_t row = 0; row < element.table->rows; ++row) parser.read_row(element);
    }
    if (!parser.body.take().empty()) refuse(file, "holds more data than its header claims");
    return std::move(parser.result);
}
