#include "castmarch/compare/faults.hpp"

#include "castmarch/compare/netpbm_words.hpp"

std::optional<WrittenFile> as_written_file(std::string_view bytes, const Image& b) {
    if (!is_netpbm(bytes)) return std::nullopt;
    try {
        const NetpbmHeader header = decode_netpbm_header(bytes, "");
        if (header.is_bitmap) return std::nullopt;
        return WrittenFile{bytes, header, b};
    } catch (const BadInput&) {
        return std::nullopt;
    }
}

Verdict stray_text(std::string_view bytes, std::string_view word) {
    return {"stray-text", line_with(bytes, word) +
                              ", which is no part of a picture. Print messages to standard error, "
                              "not to where the picture goes."};
}

std::optional<Verdict> explain_refusal(std::string_view bytes, const fs::path& file,
                                       const Image& b) {
    if (!is_netpbm(bytes)) return find_missing_header(bytes, file, b);
    const std::optional<WrittenFile> written = as_written_file(bytes, b);
    if (!written) return find_bad_header(bytes, b);
    if (const auto verdict = find_wrong_layout(*written)) return verdict;
    return written->header.binary ? find_bad_byte(*written) : find_bad_word(*written);
}
