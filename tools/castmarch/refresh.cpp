#include "castmarch/refresh.hpp"

#include <algorithm>
#include <iostream>

#include "castmarch/check/answer_key.hpp"
#include "castmarch/edits.hpp"
#include "castmarch/lesson.hpp"
#include "castmarch/lesson_text.hpp"
#include "castmarch/render.hpp"
#include "castmarch/renumber.hpp"
#include "io/image_file.hpp"

namespace {

void note_if_stale(const fs::path& file, const Image& fresh, std::vector<StaleFile>& stale) {
    if (!fs::exists(file) || encode_ppm(load_image(file)) != encode_ppm(fresh))
        stale.push_back({file, encode_png(fresh)});
}

}  // namespace

std::vector<StaleFile> stale_texts(const Course& course) {
    std::vector<StaleFile> stale;
    const auto check = [&](const fs::path& file, const std::string& fresh) {
        if (!fs::exists(file) || read_file(file) != fresh) stale.push_back({file, fresh});
    };
    for (const StageFolder& stage : course.stages) {
        check_file(stage.lesson(), megabyte);
        check(stage.lesson(), fresh_lesson(course, stage));
    }
    check(course.root / "stages/README.md", fresh_index(course));
    std::vector<fs::path> pages(fs::directory_iterator(course.root / "docs"), {});
    pages.push_back(course.root / "README.md");
    for (const fs::path& page : pages) {
        if (page.extension() == ".md") check(page, with_fresh_numbers(course, read_file(page)));
    }
    return stale;
}

std::vector<StaleFile> stale_pictures(const Course& course, const StageFolder& stage) {
    if (!missing_packages(stage).empty()) return {};
    std::vector<Directive> figures = read_lesson(stage).directives("figure");
    figures.push_back({"figure", "frame.png", stage.name});
    std::vector<StaleFile> stale;
    for (const Directive& figure : figures) {
        const Arguments options = with_course_files(course, {figure.begin() + 3, figure.end()});
        note_if_stale(stage.path / figure.at(1), render_still(course.stage(figure.at(2)), options),
                      stale);
    }
    return stale;
}

std::vector<StaleFile> stale_results(const Course& course, const StageFolder& stage) {
    if (!missing_packages(stage).empty()) return {};
    const std::vector<Directive> shown = read_lesson(stage).directives("result");
    std::vector<StaleFile> stale;
    for (const Edit& edit : edits_of(course, stage)) {
        const Image frame = render_edit(course, stage, edit);
        if (frame.pixels == render_still(stage, with_course_files(course, edit.options)).pixels) {
            refuse(stage.lesson(), "the edit " + edit.name + " changes no pixel");
        }
        std::cout << "tried: " << stage.name << " " << edit.name << std::endl;
        if (std::ranges::count(shown, Directive{"result", edit.name}) > 0) {
            note_if_stale(stage.path / picture_of_edit(edit.name), frame, stale);
        }
    }
    return stale;
}

int refresh(const Course& course, const std::vector<StageFolder>& pictures_of,
            RefreshOptions options) {
    for (const StageFolder& stage : misnumbered(course)) {
        refuse(stage.path, "should be " + stage.numbered() + "; ./course refresh renames it");
    }
    const bool check_only = options.check_only;
    std::vector<StaleFile> stale = stale_texts(course);
    for (const StageFolder& stage : pictures_of) {
        const auto add = [&](const std::vector<StaleFile>& more) {
            stale.insert(stale.end(), more.begin(), more.end());
        };
        add(stale_pictures(course, stage));
        if (options.with_edits) add(stale_results(course, stage));
        if (options.with_exercises) add(stale_answers(course, stage));
    }
    for (const StaleFile& file : stale) {
        if (!check_only) write_file(file.path, file.fresh);
        std::cout << (check_only ? "stale: " : "rewrote: ")
                  << file.path.lexically_relative(course.root).generic_string() << "\n";
    }
    return check_only && !stale.empty() ? 1 : 0;
}
