#include "io/system.hpp"

#include <unistd.h>

#include <array>

#if defined(_WIN32)
#include <windows.h>
#elif defined(__APPLE__)
#include <mach-o/dyld.h>
#endif

std::filesystem::path program_folder() {
    std::array<std::filesystem::path::value_type, 4096> program{};
#if defined(_WIN32)
    GetModuleFileNameW(nullptr, program.data(), program.size() - 1);
#elif defined(__APPLE__)
    std::uint32_t room = program.size();
    _NSGetExecutablePath(program.data(), &room);
#else
    program = {"/proc/self/exe"};
#endif
    return std::filesystem::weakly_canonical(program.data()).parent_path();
}

bool is_terminal(std::FILE* stream) {
    return isatty(fileno(stream)) != 0;
}
