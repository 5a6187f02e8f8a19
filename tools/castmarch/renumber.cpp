#include "castmarch/renumber.hpp"

#include <algorithm>
#include <cctype>
#include <iostream>

std::vector<StageFolder> misnumbered(const Course& course) {
    std::vector<StageFolder> stages = course.stages;
    std::erase_if(
        stages, [](const StageFolder& stage) { return stage.path.filename() == stage.numbered(); });
    return stages;
}

void renumber_folders(const Course& course) {
    for (const StageFolder& stage : misnumbered(course)) {
        fs::rename(stage.path, stage.path.parent_path() / stage.numbered());
        std::cout << "moved: stages/" << stage.path.filename().string() << " to "
                  << stage.numbered() << "\n";
    }
}

std::string with_fresh_numbers(const Course& course, const std::string& text) {
    const auto is_in_word = [](unsigned char c) { return std::isalnum(c) != 0 || c == '-'; };
    std::string fresh;
    for (auto start = text.begin(); start != text.end();) {
        const auto end = std::find_if_not(start, text.end(), is_in_word);
        const std::string word(start, std::max(end, start + 1));
        const StageFolder* stage = without_number(word) == word ? nullptr : course.find(word);
        fresh += stage == nullptr ? word : stage->numbered();
        start += std::ssize(word);
    }
    return fresh;
}
