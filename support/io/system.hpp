// What standard C++ cannot ask of the operating system.
#pragma once

#include <cstdio>
#include <filesystem>

// The folder that holds the running program.
std::filesystem::path program_folder();

bool is_terminal(std::FILE* stream);
