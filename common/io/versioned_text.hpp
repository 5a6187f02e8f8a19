// Text files that start with "KIND VERSION" and finish with "end", so that a cut shows.
#pragma once

#include "io/file.hpp"

struct Record {
    fs::path file;
    int line;
    std::vector<std::string> words;  // in lower case; never none

    [[noreturn]] void refuse_it(const std::string& cause) const;
    int number(std::size_t word, int least, int most) const;
};

// The lines in between, without blank ones and comments after '#'. The only version so far is 1.
std::vector<Record> read_records(const fs::path& file, const std::string& kind);
void write_records(const fs::path& file, const std::string& kind, const std::string& lines);
