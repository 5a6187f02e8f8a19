// From two files to a judgement: first of A as a file, and then of its picture.
#include <future>

#include "castmarch/compare/faults.hpp"
#include "castmarch/compare/judge.hpp"
#include "io/image_file.hpp"

namespace {

Verdict truncated() {
    return {"truncated",
            "A ends before its last pixel. Check the loop limits and the header's size, and close "
            "the file."};
}

// The picture, or what kept it from being read.
struct Reading {
    Image image{0, 0};
    std::optional<Verdict> damage;
    std::optional<std::string> refusal;
};

Reading read_picture(std::string_view bytes, const fs::path& file) {
    Reading reading;
    reading.damage = bytes.empty() ? truncated() : find_damage(bytes);
    try {
        if (!reading.damage) reading.image = decode_image(bytes, file);
    } catch (const Truncated& error) {
        reading.damage = truncated();
        reading.refusal = error.what();
    } catch (const BadInput& error) {
        reading.refusal = error.what();
    }
    return reading;
}

// A file that decodes may still not say what its author meant.
Judgement reconsider(Judgement judgement, const WrittenFile& file, const Image& a) {
    const std::string name = judgement.verdict.name;
    if (name == "identical") return judgement;
    if (name != "rounding") {
        if (const auto verdict = find_wrong_layout(file)) return {*verdict};
    }
    if (!judgement.difference) return judgement;
    std::optional<Verdict> verdict = find_wrong_maxval(file, *judgement.difference);
    if (!verdict && name == "different") verdict = find_surplus(file, a);
    return {verdict.value_or(judgement.verdict), judgement.difference};
}

}  // namespace

Judgement judge_files(const Course& course, const fs::path& a, const fs::path& b,
                      const fs::path& sheet) {
    std::future<Image> loading = std::async(std::launch::async, [&] { return load_image(b); });
    const std::string bytes =
        fs::is_regular_file(a) && fs::is_empty(a) ? "" : read_file(a, largest_picture_file);
    Reading reading = read_picture(bytes, a);
    const Image reference = loading.get();
    if (reading.refusal) {
        if (const auto verdict = explain_refusal(bytes, a, reference)) reading.damage = verdict;
        if (!reading.damage) throw NoPicture(*reading.refusal);
    }
    if (!sheet.empty()) save_image(sheet, side_by_side(reading.image, reference));
    if (reading.damage) return {*reading.damage};
    const Judgement judgement = judge(course, reading.image, reference);
    const std::optional<WrittenFile> written = as_written_file(bytes, reference);
    return written ? reconsider(judgement, *written, reading.image) : judgement;
}
