// Files that were spoiled on their way to the disk.
#include "castmarch/compare/mistakes.hpp"
#include "io/netpbm.hpp"

namespace {

// What the bytes were before LF became CRLF. Nothing if some LF has no CR, or there is no LF.
std::optional<std::string> before_text_mode(std::string_view bytes) {
    std::string undone;
    for (std::size_t end = bytes.find('\n'); end != std::string_view::npos;
         end = bytes.find('\n')) {
        if (end == 0 || bytes[end - 1] != '\r') return std::nullopt;
        undone.append(bytes.substr(0, end - 1)) += '\n';
        bytes.remove_prefix(end + 1);
    }
    if (undone.empty()) return std::nullopt;
    return undone.append(bytes);
}

// How many bytes a binary Netpbm file has beyond its last pixel, if it is one.
std::optional<long long> spare_bytes(std::string_view bytes) {
    try {
        const NetpbmHeader header = decode_netpbm_header(bytes, "");
        if (!header.binary) return std::nullopt;
        return std::ssize(bytes) - static_cast<long long>(header.length + header.binary_bytes());
    } catch (const BadInput&) {
        return std::nullopt;
    }
}

bool is_text_mode(std::string_view bytes) {
    const std::optional<std::string> undone = before_text_mode(bytes);
    if (!undone) return false;
    if (bytes.starts_with("\x89PNG")) return true;
    const std::optional<long long> spare = spare_bytes(*undone);
    return spare_bytes(bytes) > 0 && (spare == 0 || (spare == 1 && undone->ends_with('\n')));
}

}  // namespace

std::optional<Verdict> find_damage(std::string_view bytes) {
    const bool wide_p = bytes.starts_with(std::string_view("P\0", 2));
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF") || wide_p) {
        return Verdict{"utf-16",
                       "A was re-encoded as UTF-16, as PowerShell's > does. Write the file from "
                       "your program instead of redirecting its output."};
    }
    if (is_text_mode(bytes)) {
        return Verdict{"text-mode",
                       "Every byte 10 in A became 13, 10. Open the file in binary mode: "
                       "std::ios::binary, or \"wb\"."};
    }
    return std::nullopt;
}
