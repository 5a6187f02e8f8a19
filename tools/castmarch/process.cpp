#include "castmarch/process.hpp"

#include <random>

ScratchFolder::ScratchFolder(const fs::path& parent) {
    do {
        path = parent / ("castmarch-" + std::to_string(std::random_device()()));
    } while (!fs::create_directory(path));
    fs::permissions(path, fs::perms::owner_all);
}

ScratchFolder::~ScratchFolder() {
    std::error_code ignored;
    fs::remove_all(path, ignored);
}
