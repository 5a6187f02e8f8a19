#include "castmarch/refresh.hpp"

#include <iostream>

#include "castmarch/lesson.hpp"
#include "castmarch/lesson_text.hpp"
#include "castmarch/render.hpp"
#include "io/image_file.hpp"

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
    return stale;
}

std::vector<StaleFile> stale_pictures(const Course& course, const StageFolder& stage) {
    if (!missing_packages(stage).empty()) return {};
    std::vector<Directive> figures = read_lesson(stage).directives("figure");
    figures.push_back({"figure", "frame.png", stage.name});
    std::vector<StaleFile> stale;
    for (Directive& figure : figures) {
        for (std::string& word : figure) {
            if (word.starts_with("maps/") || word.starts_with("replays/"))
                word = (course.root / word).string();
        }
        const fs::path file = stage.path / figure.at(1);
        const Image fresh =
            render_still(course.stage(figure.at(2)), {figure.begin() + 3, figure.end()});
        if (!fs::exists(file) || encode_ppm(load_image(file)) != encode_ppm(fresh)) {
            stale.push_back({file, encode_png(fresh)});
        }
    }
    return stale;
}

int refresh(const Course& course, const std::vector<StageFolder>& pictures_of, bool check_only) {
    std::vector<StaleFile> stale = stale_texts(course);
    for (const StageFolder& stage : pictures_of) {
        for (const StaleFile& picture : stale_pictures(course, stage)) stale.push_back(picture);
    }
    for (const StaleFile& file : stale) {
        if (!check_only) write_file(file.path, file.fresh);
        std::cout << (check_only ? "stale: " : "rewrote: ")
                  << file.path.lexically_relative(course.root).generic_string() << "\n";
    }
    return check_only && !stale.empty() ? 1 : 0;
}
