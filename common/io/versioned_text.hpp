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

// Visits the lines in between, but not blank ones, nor comments after '#'. The version must be 1.
void for_each_record(const fs::path& file, const std::string& kind,
                     const std::function<void(const Record&)>& visit);
void write_records(const fs::path& file, const std::string& kind, const std::string& lines);
