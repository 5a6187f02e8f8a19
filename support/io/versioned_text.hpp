// Text files that start with "KIND VERSION" and finish with "end", so that a cut shows.
#pragma once

#include <functional>

#include "io/file.hpp"

struct Record {
    const fs::path& file;
    int line;
    std::vector<std::string> words;  // in lower case; never none

    [[noreturn]] void refuse_it(const std::string& cause) const;
    int number(std::size_t word, int least, int most) const;
};

struct RecordFormat {
    std::string kind;
    int version;  // the newest, which is the one that we write. Older ones are read too.
};

std::string read_records(const fs::path& file);

// Visits the lines in between, but not blank ones, nor comments after '#'. Returns the number of
// the line "end". `file` only names the text in messages.
int for_each_record(const fs::path& file, std::string_view text, const RecordFormat& format,
                    const std::function<void(const Record&)>& visit);

// With the first line and the last.
std::string whole_text(const RecordFormat& format, const std::string& lines);

// Refuses a text that would be too long to read back.
void check_records_fit(const fs::path& file, std::string_view text);
