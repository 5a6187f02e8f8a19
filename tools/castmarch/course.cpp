#include "castmarch/course.hpp"

#include <algorithm>

#include "io/system.hpp"
#include "io/text.hpp"

namespace {

constexpr std::size_t most_stages = 99;

std::map<std::string, fs::path> folders_by_name(const fs::path& stages) {
    std::map<std::string, fs::path> folders;
    for (const fs::directory_entry& entry : fs::directory_iterator(stages)) {
        if (!fs::exists(entry.path() / "main.cpp")) continue;
        const std::string name = without_number(entry.path().filename().string());
        if (!folders.emplace(name, entry.path()).second)
            refuse(stages, "has two stages called " + name);
    }
    return folders;
}

}  // namespace

fs::path programs_folder() {
    return install_prefix().empty() ? program_folder().parent_path() / "bin"
                                    : install_prefix() / "libexec/castmarch";
}

std::string without_number(const std::string& name) {
    return name.find('-') == 2 && parse_integer(name.substr(0, 2)) ? name.substr(3) : name;
}

Course::Course(fs::path folder, fs::path built)
    : root(std::move(folder)), programs(std::move(built)) {
    const fs::path list = root / "stages/order.txt";
    std::map<std::string, fs::path> folders = folders_by_name(root / "stages");
    std::string part;
    const auto add = [&](const std::string& name, const std::string& base) {
        if (!folders.contains(name))
            refuse(list, "names " + name + " twice, or no folder with a main.cpp does");
        if (!base.empty() && find(base) == nullptr)
            refuse(list, base + " is not a stage before " + name);
        if (stages.size() == most_stages) refuse(list, "is past the limit of 99 stages");
        const std::string previous = stages.empty() ? "" : stages.back().name;
        stages.push_back({name, static_cast<int>(stages.size()) + 1, part,
                          base.empty() ? previous : base, folders[name]});
        folders.erase(name);
    };
    for_each_line(read_file(list), [&](std::string_view line) {
        line = trim(line.substr(0, line.find('#')));
        const std::string lower = lower_case(line);
        const std::vector<std::string_view> words = split_words(lower);
        if (words.empty()) return;
        if (words[0] == "part") {
            part = trim(line.substr(4));
        } else if (words.size() == 1 || (words.size() == 3 && words[1] == "from")) {
            add(std::string(words[0]), words.size() == 3 ? std::string(words[2]) : "");
        } else {
            refuse(list, "'" + lower + "' is not 'NAME', 'NAME from BASE' or 'part TITLE'");
        }
    });
    while (!folders.empty()) add(std::string(folders.begin()->first), "");
}

const StageFolder* Course::find(const std::string& name) const {
    const std::string wanted = without_number(lower_case(name));
    for (const StageFolder& candidate : stages) {
        if (wanted == candidate.name || parse_integer(name) == candidate.number) return &candidate;
    }
    return nullptr;
}

const StageFolder& Course::stage(const std::string& name) const {
    if (const StageFolder* found = find(name)) return *found;
    throw BadInput("there is no stage '" + name + "'; 'castmarch list' shows them all");
}

const StageFolder* Course::neighbour(const StageFolder& of, int places) const {
    const int place = of.number - 1 + places;
    return place >= 0 && place < std::ssize(stages) ? &stages[place] : nullptr;
}
