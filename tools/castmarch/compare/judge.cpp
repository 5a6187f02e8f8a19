#include "castmarch/compare/judge.hpp"

#include "io/image_file.hpp"

namespace {

std::string size_of(const Image& image) {
    return std::to_string(image.width) + "x" + std::to_string(image.height);
}

bool is_blank(const Image& image) {
    return std::ranges::all_of(image.pixels,
                               [&](Color c) { return channel_distance(c, image.pixels[0]) <= 2; });
}

// Of the stages whose frame the picture is, the nearest in the course to stage `near`.
const StageFolder* stage_showing(const Course& course, const Image& image, int near) {
    const StageFolder* found = nullptr;
    for (const StageFolder& stage : course.stages) {
        if (found && std::abs(found->number - near) <= std::abs(stage.number - near)) break;
        if (!fs::exists(stage.reference()) ||
            picture_size(stage.reference()) != std::pair(image.width, image.height))
            continue;
        if (std::ranges::equal(load_image(stage.reference()).pixels, image.pixels, satisfies)) {
            found = &stage;
        }
    }
    return found;
}

std::optional<Verdict> find_other_stage(const Course& course, const Evidence& e) {
    const StageFolder* meant = stage_showing(course, e.b, 0);
    const StageFolder* shown = meant ? stage_showing(course, e.a, meant->number) : nullptr;
    if (shown == nullptr) return std::nullopt;
    return Verdict{"other-stage", "A is the frame of " + shown->numbered() + ". 'castmarch diff " +
                                      shown->name + " " + meant->name +
                                      "' shows what lies between."};
}

std::optional<Verdict> find_transparency(const Image& a, const Image& b) {
    const auto is_opaque_enough = [](Color own, Color wanted) {
        return missing_opacity(own, wanted) <= 1;
    };
    const auto first = std::ranges::mismatch(a.pixels, b.pixels, is_opaque_enough).in1;
    if (first == a.pixels.end()) return std::nullopt;
    return Verdict{"transparent", "A is transparent where B is not: " +
                                      pixel_name(first - a.pixels.begin(), a.width) +
                                      " has an alpha of " + std::to_string(opacity(*first)) +
                                      ". Set the alpha to 255, or save three channels."};
}

std::string describe_sameness(const Image& b, const Difference& difference) {
    const long long compared = difference.pixels_beyond(-1);
    if (compared == 0) return "B is wholly transparent, so no pixel was compared.";
    return compared < std::ssize(b.pixels)
               ? "The frames are the same wherever B is not transparent."
               : "The frames are the same.";
}

Verdict name_mistake(const Course& course, const Evidence& e) {
    if (is_blank(e.a) && (!is_blank(e.b) || std::ranges::any_of(e.b.pixels, is_transparent))) {
        return {"blank",
                "A is all one colour. Check that you draw before you save, and into the picture "
                "that you save."};
    }
    if (const auto verdict = find_rearrangement(e)) return *verdict;
    if (const auto verdict = find_other_stage(course, e)) return *verdict;
    if (const auto verdict = find_overflow(e)) return *verdict;
    if (const auto verdict = find_cracks(e)) return *verdict;
    if (const auto verdict = find_tone_curve(e)) return *verdict;
    return {"different",
            "It is no mistake that we know. Look at where the frames differ, in the picture that "
            "'castmarch compare A B --out FILE.png' draws."};
}

}  // namespace

Judgement judge(const Course& course, const Image& a, const Image& b) {
    if (a.width != b.width || a.height != b.height) {
        const bool swapped = a.width == b.height && a.height == b.width;
        return {
            {"size", "A is " + size_of(a) + " and B is " + size_of(b) +
                         (swapped ? ": the width comes first." : ". Render both at one size.")}};
    }
    const Difference difference = measure(a, b);
    if (difference.largest() == 0)
        return {{"identical", describe_sameness(b, difference)}, difference};
    if (difference.largest() == 1) {
        return {{"rounding",
                 "No channel is off by more than 1: one program rounds where the other truncates."},
                difference};
    }
    if (const auto verdict = find_transparency(a, b)) return {*verdict, difference};
    return {name_mistake(course, Evidence(a, b, difference.pixels_beyond(1))), difference};
}
