// Netpbm files as learners write them: what is wrong with the file, rather than with its picture.
#pragma once

#include "castmarch/compare/mistakes.hpp"
#include "io/netpbm.hpp"

// A grey or colour file whose header can be read, and the picture that it should hold.
struct WrittenFile {
    std::string_view bytes;
    NetpbmHeader header;
    const Image& b;

    std::string_view body() const { return bytes.substr(header.length); }
    std::size_t pixel_count() const { return header.sample_count() / header.channels; }
    std::string pixel_of(std::size_t sample) const {
        return pixel_name(static_cast<long long>(sample / header.channels), header.width);
    }
};

// For a file that could not be decoded. Nothing if it is merely cut short, or no picture at all.
std::optional<Verdict> explain_refusal(std::string_view bytes, const fs::path& file,
                                       const Image& b);

// The parts of that.
std::optional<Verdict> find_missing_header(std::string_view bytes, const fs::path& file,
                                           const Image& b);
std::optional<Verdict> find_bad_header(std::string_view bytes, const Image& b);
std::optional<Verdict> find_bad_word(const WrittenFile& file);
std::optional<Verdict> find_bad_byte(const WrittenFile& file);

// The pixels are not stored as the header says. Such a file may still decode, as nonsense.
std::optional<Verdict> find_wrong_layout(const WrittenFile& file);

// For files that decode, to a picture `a` of B's size that differs from it.
std::optional<Verdict> find_wrong_maxval(const WrittenFile& file, const Difference& difference);
std::optional<Verdict> find_surplus(const WrittenFile& file, const Image& a);

// Nothing unless the bytes start with the header of a grey or colour Netpbm file.
std::optional<WrittenFile> as_written_file(std::string_view bytes, const Image& b);

// `word` is a view into `bytes`.
Verdict stray_text(std::string_view bytes, std::string_view word);
