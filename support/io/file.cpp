#include "io/file.hpp"

#include <cerrno>
#include <cstring>
#include <fstream>

#include "io/interrupt.hpp"
#include "io/sparing.hpp"
#include "io/system.hpp"
#include "io/text.hpp"

namespace {

enum class HardLinks { broken, kept };

fs::path partial(const fs::path& file) {
    return resolved(file) += ".castmarch-part";
}

// Each of these two returns why it failed, or nothing.
std::string write_partial(const FileToWrite& file) {
    std::error_code absent;
    const fs::file_status old = fs::status(file.path, absent);
    if (fs::is_directory(old)) return "it is a folder";
    if (fs::exists(old) && !fs::is_regular_file(old)) return "it is not a regular file";
    std::ofstream stream(partial(file.path), std::ios::binary);
    if (!stream) return std::strerror(errno);
    std::error_code unsupported;
    if (fs::exists(old)) fs::permissions(partial(file.path), old.permissions(), unsupported);
    stream.write(file.bytes.data(), std::ssize(file.bytes));
    stream.close();
    return stream ? "" : std::strerror(errno);
}

std::string put_in_place(const FileToWrite& file, HardLinks links) {
    std::error_code error;
    if (links == HardLinks::broken || !fs::exists(file.path) ||
        fs::hard_link_count(file.path) == 1) {
        fs::rename(partial(file.path), resolved(file.path), error);
        return error ? error.message() : "";
    }
    // The partial file has shown that there is room. It gives that room up for the real one.
    fs::remove(partial(file.path), error);
    std::fstream stream(file.path, std::ios::binary | std::ios::in | std::ios::out);
    stream.write(file.bytes.data(), std::ssize(file.bytes));
    stream.close();
    if (!stream) return std::strerror(errno);
    fs::resize_file(file.path, file.bytes.size(), error);
    return error ? error.message() : "";
}

void replace_files(const std::vector<FileToWrite>& files, HardLinks links) {
    const HeldInterrupts held;
    const auto check = [&](const FileToWrite& file, const std::string& cause) {
        if (cause.empty()) return;
        std::error_code ignored;
        for (const FileToWrite& each : files) fs::remove(partial(each.path), ignored);
        refuse(file.path, "cannot be written: " + cause);
    };
    for (const FileToWrite& file : files) make_folder(file.path.parent_path());
    for (const FileToWrite& file : files) check(file, write_partial(file));
    for (const FileToWrite& file : files) check(file, put_in_place(file, links));
}

}  // namespace

void refuse(const fs::path& file, const std::string& cause) {
    throw BadInput(file.string() + ": " + cause);
}

void refuse_without(const fs::path& file, const std::string& library, const std::string& package) {
    refuse(file, "this format needs " + library +
                     ", which was missing or too old when the course was built; install " +
                     package + " or its like, and run cmake -B build");
}

void check_file(const fs::path& file, std::uintmax_t limit) {
    std::error_code error;
    const fs::file_status status = fs::status(file, error);
    if (error) refuse(file, error.message());
    if (fs::is_directory(status)) refuse(file, "is a folder, not a file");
    if (!fs::is_regular_file(status)) refuse(file, "is not a regular file");
    note_input(file);
    if (fs::file_size(file) == 0) refuse(file, "is empty");
    if (fs::file_size(file) > limit) {
        refuse(file, "is larger than the limit of " + std::to_string(limit / megabyte) + " MiB");
    }
}

std::string read_file(const fs::path& file, std::uintmax_t limit) {
    check_file(file, limit);
    std::string bytes(fs::file_size(file), '\0');
    std::ifstream stream(file, std::ios::binary);
    if (!stream.read(bytes.data(), std::ssize(bytes))) {
        refuse(file, std::string("cannot be read: ") + std::strerror(errno));
    }
    return bytes;
}

void make_folder(const fs::path& folder) {
    std::error_code error;
    if (!folder.empty()) fs::create_directories(folder, error);
    if (error) refuse(folder, "cannot make this folder: " + error.message());
}

void write_file(const fs::path& file, std::string_view bytes) {
    write_files({{file, bytes}});
}

void write_files(const std::vector<FileToWrite>& files) {
    for (const FileToWrite& file : files) refuse_if_input(file.path);
    replace_files(files, HardLinks::broken);
}

void rewrite_file(const fs::path& file, std::string_view bytes) {
    replace_files({{file, bytes}}, HardLinks::kept);
}

bool holds(const fs::path& file, std::string_view bytes) {
    std::error_code absent;
    if (fs::file_size(file, absent) != bytes.size()) return false;
    std::string found(bytes.size(), '\0');
    return std::ifstream(file, std::ios::binary).read(found.data(), std::ssize(found)) &&
           found == bytes;
}

fs::path resolved(fs::path path) {
    std::error_code error;
    for (int links = 0; links < 40 && fs::is_symlink(path, error); ++links) {
        path = path.parent_path() / fs::read_symlink(path, error);
    }
    const fs::path whole = fs::weakly_canonical(fs::absolute(path, error), error);
    return error ? path : whole;
}

std::string unused_name(const std::string& stem, const std::string& extension) {
    for (int number = 1;; ++number) {
        const std::string name = stem + "-" + std::to_string(number) + extension;
        if (!fs::exists(name)) return name;
    }
}

std::string extension_of(const fs::path& file) {
    return lower_case(file.extension().string());
}

fs::path install_prefix() {
    const fs::path here = program_folder();
    const bool is_stage = here.generic_string().ends_with("/libexec/castmarch");
    const fs::path prefix = is_stage ? here.parent_path().parent_path() : here.parent_path();
    return fs::exists(prefix / "share/castmarch/stages") ? prefix : fs::path();
}

fs::path course_folder() {
    return install_prefix().empty() ? COURSE_FOLDER : install_prefix() / "share/castmarch";
}
