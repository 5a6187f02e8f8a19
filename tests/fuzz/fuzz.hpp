// What the fuzz targets share. Input may be refused with a BadInput; any other failure is a
// finding.
#pragma once

#include <cstdint>
#include <cstdlib>
#include <fstream>
#include <optional>

#include "io/file.hpp"

inline void require(bool holds) {
    if (!holds) std::abort();
}

// Writes the bytes to a file in the current folder, and gives what `load` makes of it, if anything.
template <typename Load>
auto load_bytes(const std::string& file, std::string_view bytes, Load load) {
    std::ofstream(file, std::ios::binary) << bytes;
    try {
        return std::optional(load(file));
    } catch (const BadInput&) {
        return std::optional<decltype(load(file))>();
    }
}

// The same text with a byte order mark and CRLF, unless it has either already.
inline std::string as_on_windows(std::string_view text) {
    if (text.find_first_of("\r\xEF") != std::string_view::npos) return std::string(text);
    std::string converted = "\xEF\xBB\xBF";
    for (const char c : text) converted.append(c == '\n' ? "\r" : "").push_back(c);
    return converted;
}

// Each target defines this.
void try_input(std::string_view bytes);

// NOLINTNEXTLINE(misc-definitions-in-headers): libFuzzer's entry point
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    try_input({reinterpret_cast<const char*>(data), size});
    return 0;
}
