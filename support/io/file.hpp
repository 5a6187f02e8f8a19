// Whole files in and out, always as bytes. Every failure is a BadInput that names the file.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "io/bad_input.hpp"

namespace fs = std::filesystem;

constexpr std::uintmax_t megabyte = 1 << 20;

[[noreturn]] void refuse(const fs::path& file, const std::string& cause);

// For a format whose library was missing, or too old, when the course was built.
[[noreturn]] void refuse_without(const fs::path& file, const std::string& library,
                                 const std::string& package);

// Refuses anything but a regular file of 1 to `limit` bytes.
void check_file(const fs::path& file, std::uintmax_t limit);
std::string read_file(const fs::path& file, std::uintmax_t limit = 128 * megabyte);

// Whether there is such a file, with just these bytes.
bool holds(const fs::path& file, std::string_view bytes);

// The file appears whole or not at all, and an old one survives a failure. It keeps its
// permissions, and a symbolic link stays one. Makes missing folders. Refuses an input: see
// io/sparing.hpp.
void write_file(const fs::path& file, std::string_view bytes);
// The same for files that belong together: none is replaced until all have been written.
struct FileToWrite {
    fs::path path;
    std::string_view bytes;
};
void write_files(const std::vector<FileToWrite>& files);

// The same for a document of the user's, which we read in order to change. Hard links stay too.
void rewrite_file(const fs::path& file, std::string_view bytes);

// Where a path leads, through any symbolic links, even if nothing is there yet.
fs::path resolved(fs::path path);

void make_folder(const fs::path& folder);

// STEM-1.EXTENSION, or the first after it that does not exist.
std::string unused_name(const std::string& stem, const std::string& extension);

// In lower case, with its dot.
std::string extension_of(const fs::path& file);

// Where the running program was installed, such as /usr. Empty if it runs from its build folder.
fs::path install_prefix();

// The folder that holds the course's own maps, textures and stages.
fs::path course_folder();
