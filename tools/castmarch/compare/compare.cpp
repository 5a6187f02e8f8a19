#include "castmarch/compare/compare.hpp"

#include <iomanip>
#include <iostream>
#include <map>
#include <set>

#include "castmarch/compare/judge.hpp"

namespace {

using Frames = std::map<std::string, fs::path>;

// An existing path, or else a stage's reference frame.
fs::path locate(const Course& course, const std::string& name) {
    if (fs::exists(name)) return name;
    if (const StageFolder* stage = course.find(name)) return stage->reference();
    refuse(name, "is not a file, a folder or a stage");
}

// Frames are matched by their paths, without the extension and without "frames/". Of two files for
// one frame, the kind listed first counts.
Frames frames_in(const fs::path& folder) {
    const std::vector<std::string> kinds = {".ppm", ".pgm", ".pnm", ".png", ".bmp",
                                            ".tga", ".gif", ".jpg", ".jpeg"};
    const auto rank = [&](const fs::path& file) {
        return std::ranges::find(kinds, extension_of(file));
    };
    Frames frames;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
        if (!entry.is_regular_file() || rank(entry) == kinds.end()) continue;
        fs::path name = entry.path().lexically_relative(folder).replace_extension();
        if (name.parent_path().filename() == "preview") continue;  // the page's copies
        if (name.parent_path().filename() == "frames") {
            name = name.parent_path().parent_path() / name.filename();
        }
        fs::path& chosen = frames[name.generic_string()];
        if (chosen.empty() || rank(entry) < rank(chosen)) chosen = entry;
    }
    return frames;
}

// Against a single picture, a folder stands for its still frame.
fs::path still_of(const fs::path& path) {
    if (!fs::is_directory(path)) return path;
    const Frames frames = frames_in(path);
    if (!frames.contains("frame")) {
        refuse(path, "has no frame.ppm or frame.png to compare with one picture");
    }
    return frames.at("frame");
}

void check_sheet(const fs::path& sheet, const fs::path& input) {
    if (!sheet.empty() && fs::exists(sheet) && fs::equivalent(sheet, input)) {
        refuse(sheet, "is being compared; --out would overwrite it");
    }
}

bool passes(const Judgement& judgement, const Allowance& allowance) {
    return judgement.difference &&
           judgement.difference->pixels_beyond(allowance.tolerance) <= allowance.max_pixels;
}

int print(const Judgement& judgement, const Allowance& allowance, bool passed,
          const std::string& more = "") {
    std::cout << "verdict: " << judgement.verdict.name << "\n" << more;
    if (const auto& d = judgement.difference) {
        std::cout << "differing_pixels: " << d->pixels_beyond(0)
                  << "\nmax_difference: " << d->largest() << "\npsnr: " << std::fixed
                  << std::setprecision(2) << d->psnr() << "\n";
        if (d->largest() > 0) {
            std::cout << "where: x " << d->first.x << " to " << d->last.x << ", y " << d->first.y
                      << " to " << d->last.y << "\n";
        }
        if (allowance.tolerance > 0 || allowance.max_pixels > 0) {
            std::cout << "beyond_tolerance: " << d->pixels_beyond(allowance.tolerance) << "\n";
        }
    }
    const bool near_enough = passed && judgement.verdict.name != "identical";
    std::cout << "passed: " << (passed ? "yes" : "no") << "\nadvice: "
              << (near_enough ? "The differences are within what is allowed."
                              : judgement.verdict.advice)
              << "\n";
    return passed ? 0 : 1;
}

// One file that is no picture must not keep the other frames from being judged.
Judgement judge_frame(const Course& course, const fs::path& a, const fs::path& b,
                      const fs::path& sheet) {
    try {
        return judge_files(course, a, b, sheet);
    } catch (const NoPicture& error) {
        return {{"unreadable", as_one_line(error.what())}};
    }
}

int compare_folders(const Course& course, const fs::path& a, const fs::path& b,
                    const Allowance& allowance, const fs::path& sheet) {
    const Frames judged = frames_in(a);
    const Frames references = frames_in(b);
    if (references.empty()) refuse(b, "holds no frames");
    for (const Frames* frames : {&judged, &references}) {
        for (const auto& [name, file] : *frames) check_sheet(sheet, file);
    }
    // The verdict is that of the first frame that fails, or else of the first that differs.
    Judgement all{{"different", "A has none of B's frames."}, Difference{}};
    std::string shown;
    int worst = -1;
    int missing = 0;
    int differing = 0;
    for (const auto& [name, reference] : references) {
        if (!judged.contains(name)) {
            ++missing;
            continue;
        }
        const Judgement one = judge_frame(course, judged.at(name), reference, "");
        const int badness = !passes(one, allowance) ? 2 : one.verdict.name != "identical" ? 1 : 0;
        differing += badness > 0;
        if (one.difference) all.difference->add(*one.difference);
        if (badness <= worst) continue;
        worst = badness;
        shown = name;
        all.verdict = one.verdict;
    }
    const auto extra = std::ssize(judged) - (std::ssize(references) - missing);
    if (worst < 2 && missing + extra > 0) {
        all.verdict = {"different", "A lacks " + std::to_string(missing) +
                                        " of B's frames, and has " + std::to_string(extra) +
                                        " that B does not."};
    }
    if (!sheet.empty() && !shown.empty()) {
        judge_frame(course, judged.at(shown), references.at(shown), sheet);
    }
    return print(all, allowance, worst < 2 && missing + extra == 0,
                 "frames: " + std::to_string(references.size()) + "\ndiffering_frames: " +
                     std::to_string(differing) + "\nmissing_frames: " + std::to_string(missing) +
                     "\nextra_frames: " + std::to_string(extra) + "\n" +
                     (worst > 0 ? "frame: " + shown + "\n" : ""));
}

}  // namespace

int compare(const Course& course, const std::string& a_name, const std::string& b_name,
            const Allowance& allowance, const fs::path& sheet) {
    const fs::path a = locate(course, a_name);
    const fs::path b = locate(course, b_name);
    if (fs::is_directory(a) && fs::is_directory(b)) {
        return compare_folders(course, a, b, allowance, sheet);
    }
    for (const fs::path& input : {a, b}) check_sheet(sheet, still_of(input));
    const Judgement judgement = judge_files(course, still_of(a), still_of(b), sheet);
    return print(judgement, allowance, passes(judgement, allowance));
}
