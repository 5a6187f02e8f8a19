#include "io/scans/nrrd_header.hpp"

#include <algorithm>
#include <fstream>
#include <set>

#include "io/text.hpp"

namespace {

// Of "2,5" or "2.5mm" Teem reads the 2, or the 2.5.
void check_numbers(const fs::path& file, const std::string& field, std::string_view value) {
    static const std::set<std::string> lists = {"dimension", "sizes",    "spacings",  "thicknesses",
                                                "axis mins", "axismins", "axis maxs", "axismaxs",
                                                "byte skip", "line skip"};
    if (!lists.contains(field)) return;
    for (const std::string_view word : split_words(value)) {
        if (parse_number(word) || lower_case(word) == "nan") continue;
        refuse(file, "has '" + std::string(word.substr(0, 20)) + "' among its " + field +
                         "; write numbers as 2.5, with blanks between them");
    }
}

struct Tidier {
    const fs::path& file;
    NrrdText text = {};
    long long lines = 0;
    long long line_skip = 0;
    std::string dimension = {};
    std::string data_files = {};  // the field, which must come last, and any list under it

    void add(std::string_view line) {
        if (++lines == 1) {
            text.header.append(line) += '\n';
            return;
        }
        if (line.empty() || line.starts_with('#')) return;
        const std::size_t colon = line.find(':');
        if (data_files.starts_with("data file: LIST")) {
            data_files.append(line) += '\n';
        } else if (colon == std::string_view::npos) {
            refuse(file,
                   "has a bad header: line " + std::to_string(lines) + " is not 'field: value'");
        } else if (line.find(":=") < line.find(": ")) {
            text.has_segments |= line.starts_with("Segment0_");
        } else {
            add_field(lower_case(trim(line.substr(0, colon))),
                      std::string(trim(line.substr(colon + 1))));
        }
    }

    void add_field(const std::string& field, const std::string& value) {
        check_numbers(file, field, value);
        // Teem copies a line that it cannot parse into a message of 1024 bytes.
        if (field != "content" && field.size() + value.size() > 900) {
            refuse(file,
                   "has a bad header: line " + std::to_string(lines) + " is longer than any field");
        }
        if (field == "dimension") dimension = value;
        if (field == "data file" || field == "datafile") {
            data_files = "data file: " + value + "\n";
        } else if (field == "line skip" || field == "lineskip") {
            line_skip = std::clamp(parse_integer(value).value_or(-1), -1LL, 1LL << 30);
        } else if (field != "content") {
            text.header += field + ": " + value + "\n";
        }
    }
};

}  // namespace

NrrdText read_nrrd_text(const fs::path& file) {
    std::string start(std::min(fs::file_size(file), 16 * megabyte), '\0');
    std::ifstream(file, std::ios::binary).read(start.data(), std::ssize(start));
    std::string_view rest = std::string_view{start}.substr(start.find("NRRD"));
    const char line_end = rest.substr(0, 12).find('\n') == std::string_view::npos ? '\r' : '\n';

    Tidier tidier{file};
    while (!rest.empty()) {
        const std::string_view line = rest.substr(0, rest.find(line_end));
        rest.remove_prefix(std::min(line.size() + 1, rest.size()));
        tidier.add(trim(line, " \t\r"));
        if (trim(line, " \t\r").empty() && extension_of(file) != ".nhdr") break;
    }
    if (tidier.data_files.empty()) {
        tidier.line_skip += tidier.lines;
        tidier.data_files =
            "data file: LIST " + tidier.dimension + "\n./" + file.filename().string() + "\n";
    }
    tidier.text.header +=
        "line skip: " + std::to_string(tidier.line_skip) + "\n" + tidier.data_files;
    return tidier.text;
}
