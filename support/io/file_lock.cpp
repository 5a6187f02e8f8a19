#include "io/file_lock.hpp"

#ifdef _WIN32
#include <windows.h>

FileLock::FileLock(std::filesystem::path file) : path(std::move(file)) {
    handle = reinterpret_cast<std::intptr_t>(CreateFileW(
        path.c_str(), GENERIC_WRITE, 0, nullptr, OPEN_ALWAYS, FILE_FLAG_DELETE_ON_CLOSE, nullptr));
    another_has_it = handle == -1 && GetLastError() == ERROR_SHARING_VIOLATION;
}

FileLock::~FileLock() {
    if (handle != -1) CloseHandle(reinterpret_cast<HANDLE>(handle));
}

#else
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>

FileLock::FileLock(std::filesystem::path file) : path(std::move(file)) {
    while (true) {
        const int descriptor = open(path.c_str(), O_RDONLY | O_CREAT | O_CLOEXEC, 0666);
        if (descriptor < 0) return;
        if (flock(descriptor, LOCK_EX | LOCK_NB) != 0) {
            another_has_it = errno == EWOULDBLOCK;
            close(descriptor);
            return;
        }
        // Its last holder may have removed it between those two calls. Then we make a new one.
        struct stat status {};
        if (fstat(descriptor, &status) != 0 || status.st_nlink > 0) {
            handle = descriptor;
            return;
        }
        close(descriptor);
    }
}

FileLock::~FileLock() {
    if (handle == -1) return;
    unlink(path.c_str());
    close(static_cast<int>(handle));
}
#endif
