#include "io/versioned_text.hpp"

#include "io/text.hpp"

namespace {

constexpr std::uintmax_t largest_file = 16 * megabyte;
constexpr std::size_t longest_line = 4096;

Record split_into_words(const fs::path& file, int number, std::string_view line) {
    Record record{file, number, {}};
    line = trim(line.substr(0, line.find('#')));
    if (line.size() > longest_line) record.refuse_it("is past the limit of 4096 characters");
    for (const std::string_view word : split_words(line, " \t,;")) {
        record.words.push_back(lower_case(word));
    }
    return record;
}

void check_header(const Record& header, const RecordFormat& format) {
    if (header.words[0] != format.kind) {
        refuse(header.file, "is not UTF-8 text that starts with '" + format.kind + " 1'");
    }
    if (header.number(1, 1, 9999) > format.version)
        header.refuse_it("this version is from a later release");
}

}  // namespace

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

std::string read_records(const fs::path& file) {
    return read_file(file, largest_file);
}

int for_each_record(const fs::path& file, std::string_view text, const RecordFormat& format,
                    const std::function<void(const Record&)>& visit) {
    std::optional<Record> held;  // until the next one shows that it is whole, and not the last
    int number = 0;
    int count = 0;
    for_each_line(text, [&](std::string_view line) {
        Record record = split_into_words(file, ++number, line);
        if (record.words.empty()) return;
        if (++count == 1) check_header(record, format);
        if (count > 2) visit(*held);
        held.emplace(std::move(record));
    });
    if (!held) refuse(file, "is empty but for blank lines and comments");
    if (held->words[0] != "end") refuse(file, "is truncated: its last line is not 'end'");
    return held->line;
}

std::string whole_text(const RecordFormat& format, const std::string& lines) {
    return format.kind + " " + std::to_string(format.version) + "\n" + lines + "end\n";
}

void check_records_fit(const fs::path& file, std::string_view text) {
    if (text.size() > largest_file) refuse(file, "would be past the limit of 16 MiB");
}
