#include "io/versioned_text.hpp"

#include "io/text.hpp"

void Record::refuse_it(const std::string& cause) const {
    refuse(file, "line " + std::to_string(line) + ": " + cause);
}

int Record::number(std::size_t word, int least, int most) const {
    const std::optional<long long> value =
        word < words.size() ? parse_integer(words[word]) : std::nullopt;
    if (!value || *value < least || *value > most) {
        refuse_it("word " + std::to_string(word + 1) + " must be a whole number from " +
                  std::to_string(least) + " to " + std::to_string(most));
    }
    return static_cast<int>(*value);
}

std::vector<Record> read_records(const fs::path& file, const std::string& kind) {
    std::vector<Record> records;
    int number = 0;
    for (const std::string& line : split_lines(read_file(file, 16 * megabyte))) {
        std::vector<std::string> words;
        for (const std::string_view word : split(split(line, "#")[0], " \t,")) {
            if (!word.empty()) words.push_back(lower_case(word));
        }
        ++number;
        if (words.empty()) continue;
        if (records.empty() && words[0] != kind) break;
        records.push_back({file, number, std::move(words)});
    }
    if (records.empty()) refuse(file, "is not UTF-8 text that starts with '" + kind + " 1'");
    if (records[0].number(1, 1, 9999) != 1) {
        records[0].refuse_it("this version is from a later release");
    }
    if (records.back().words[0] != "end") refuse(file, "is truncated: its last line is not 'end'");
    records.pop_back();
    records.erase(records.begin());
    return records;
}

void write_records(const fs::path& file, const std::string& kind, const std::string& lines) {
    if (lines.size() > 16 * megabyte - 64) refuse(file, "would be past the limit of 16 MiB");
    write_file(file, kind + " 1\n" + lines + "end\n");
}
