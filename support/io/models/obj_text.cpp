#include "io/models/obj_text.hpp"

#include <algorithm>

#include "io/companion.hpp"
#include "io/text.hpp"

namespace {

struct Statement {
    int line;
    std::string keyword;  // in lower case
    std::string_view rest;
};

// Joins a line that ends in a backslash to the next, and drops comments.
void for_each_statement(const fs::path& file, const std::function<void(const Statement&)>& visit) {
    const std::string text = read_file(file, largest_model_file);
    if (std::string_view{text}.substr(0, 8).find('\0') != std::string_view::npos) {
        refuse(file, "is not UTF-8 text (it may be UTF-16); save it as UTF-8");
    }
    std::string joined;
    int number = 0;
    for_each_line(text, [&](std::string_view line) {
        ++number;
        line = trim(line);
        if (line.starts_with('#')) return;
        joined += line;
        if (joined.ends_with('\\')) {
            joined.back() = ' ';
            return;
        }
        const std::size_t gap = std::min(joined.find_first_of(" \t"), joined.size());
        Statement statement{number, lower_case(joined.substr(0, gap)),
                            trim(std::string_view{joined}.substr(gap))};
        // A name may have a '#' in it, such as "Material #25". A file's name seldom has " #".
        const bool is_name = statement.keyword == "usemtl" || statement.keyword == "newmtl";
        const bool is_file = statement.keyword == "mtllib" || statement.keyword.starts_with("map_");
        if (!is_name)
            statement.rest =
                trim(statement.rest.substr(0, statement.rest.find(is_file ? " # " : "#")));
        visit(statement);
        joined.clear();
    });
}

// The library takes only a name's first word.
std::string as_one_word(std::string_view name) {
    std::string word(trim(name.substr(0, name.find(" # "))));
    std::ranges::replace_if(
        word, [](char c) { return c == ' ' || c == '\t'; }, '_');
    return word.empty() ? "_" : word;
}

// Returns how many there are.
std::size_t check_numbers(const fs::path& file, const Statement& statement, std::size_t least) {
    const std::vector<std::string_view> words = split_words(statement.rest);
    const auto refuse_it = [&](const std::string& cause) {
        refuse(file, "line " + std::to_string(statement.line) + ": " + cause);
    };
    for (const std::string_view word : words) {
        const bool is_broken_normal =
            statement.keyword != "v" && lower_case(word).find("nan") != std::string::npos;
        if (!parse_number(word) && !is_broken_normal) {
            refuse_it("'" + std::string(word.substr(0, 20)) + "' is not a number such as -1.5");
        }
    }
    if (words.size() < least) refuse_it("has too few numbers; the file may be truncated");
    return words.size();
}

// The options -o, -s and -t take one to three numbers, and the library always takes three words.
std::string with_whole_triples(std::string_view options) {
    std::string result;
    std::string_view usual;
    int owed = 0;
    for (const std::string_view word : split(options, " \t")) {
        for (; owed > 0 && !word.empty() && !parse_number(word); --owed) result += usual;
        owed -= owed > 0 && !word.empty();
        if (word == "-o" || word == "-s" || word == "-t") {
            owed = 3;
            usual = word == "-s" ? " 1" : " 0";
        }
        result.append(" ").append(word);
    }
    return result;
}

void read_materials(const fs::path& file, ObjText& text) {
    for_each_statement(file, [&](const Statement& statement) {
        if (statement.keyword == "newmtl") {
            text.materials += "newmtl " + as_one_word(statement.rest) + "\nKd -1 -1 -1\n";
            text.folder_of[as_one_word(statement.rest)] = file.parent_path();
        } else if (statement.keyword == "kd") {
            const std::size_t count = check_numbers(file, statement, 1);
            text.materials += "Kd";
            for (int i = 0; i < (count == 1 ? 3 : 1); ++i)
                text.materials.append(" ").append(statement.rest);
            text.materials += '\n';
        } else {
            const std::string keyword =
                statement.keyword == "map_kd" ? "map_Kd" : statement.keyword;
            text.materials.append(keyword).append(with_whole_triples(statement.rest)) += '\n';
        }
    });
}

// The line may name one file with blanks in its name, or several files.
void read_libraries(SourceModel& model, std::string_view names, ObjText& text) {
    const auto found = [&](std::string_view name) {
        return find_companion(model.file.parent_path(), std::string(name));
    };
    std::vector<fs::path> files = {found(names)};
    const fs::path namesake = found(model.file.stem().string() + ".mtl");
    if (!fs::exists(files[0]) && fs::exists(found(names.substr(0, names.find(' '))))) {
        files.clear();
        for (const std::string_view name : split_words(names)) files.push_back(found(name));
    } else if (!fs::exists(files[0]) && fs::exists(namesake)) {
        files = {namesake};
    }
    for (const fs::path& file : files) {
        try {
            read_materials(file, text);
        } catch (const BadInput& error) {
            model.missing.insert("drawn without its materials: " + std::string(error.what()));
        }
    }
}

}  // namespace

ObjText read_obj_text(SourceModel& model) {
    ObjText text{"mtllib all\n", "", {}, {}};
    std::set<std::string> libraries;
    for_each_statement(model.file, [&](const Statement& statement) {
        const auto& [line, keyword, rest] = statement;
        if (keyword == "v" || keyword == "vn" || keyword == "vt") {
            const std::size_t count = check_numbers(model.file, statement, keyword == "vt" ? 1 : 3);
            text.has_vertex_colors |= keyword == "v" && count >= 6;
        } else if (keyword == "f") {
            text.face_sizes.push_back(split_words(rest).size());
            if (text.face_sizes.back() < 3 ||
                rest.find_first_not_of("0123456789+-/ \t") != std::string_view::npos) {
                refuse(model.file, "line " + std::to_string(line) +
                                       ": a face needs three or more corners, such as 1 or 1/2/3");
            }
        } else {
            if (keyword == "mtllib" && libraries.emplace(rest).second)
                read_libraries(model, rest, text);
            if (keyword == "usemtl") text.geometry += "usemtl " + as_one_word(rest) + "\n";
            if (keyword == "o" || keyword == "g") text.geometry += "g part\n";
            if (keyword == "surf") model.left_out.insert("curved surfaces");
            return;
        }
        text.geometry.append(keyword).append(" ").append(rest) += '\n';
    });
    return text;
}
