// Keeps other programs from taking the same lock. The system lets go of it if this one dies.
#pragma once

#include <cstdint>
#include <filesystem>

class FileLock {
public:
    // Makes the file, which is removed again with this object.
    explicit FileLock(std::filesystem::path file);
    ~FileLock();
    FileLock(const FileLock&) = delete;
    FileLock& operator=(const FileLock&) = delete;

    // A lock that cannot be made at all, as in a read-only folder, is nobody's.
    bool is_held_by_another() const { return another_has_it; }

private:
    std::filesystem::path path;
    std::intptr_t handle = -1;
    bool another_has_it = false;
};
