#include "io/file.hpp"

#include <cerrno>
#include <cstring>
#include <fstream>

#include "io/interrupt.hpp"
#include "io/system.hpp"
#include "io/text.hpp"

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
    const HeldInterrupts held;
    const auto partial = [](fs::path path) { return path += ".castmarch-part"; };
    const auto give_up = [&](const fs::path& path, const std::string& cause) {
        std::error_code ignored;
        for (const FileToWrite& file : files) fs::remove(partial(file.path), ignored);
        refuse(path, "cannot be written: " + cause);
    };
    for (const auto& [path, bytes] : files) {
        make_folder(path.parent_path());
        if (fs::is_directory(path)) give_up(path, "it is a folder");
        std::ofstream stream(partial(path), std::ios::binary);
        stream.write(bytes.data(), std::ssize(bytes));
        stream.close();
        if (!stream) give_up(path, std::strerror(errno));
    }
    for (const FileToWrite& file : files) {
        std::error_code error;
        fs::rename(partial(file.path), file.path, error);
        if (error) give_up(file.path, error.message());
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
