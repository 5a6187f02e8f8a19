#include "castmarch/course.hpp"

#include <algorithm>
#include <map>

#include "io/text.hpp"

Course::Course(fs::path folder) : root(std::move(folder)) {
    for (const fs::directory_entry& entry : fs::directory_iterator(root / "stages")) {
        const std::string name = entry.path().filename().string();
        const std::optional<long long> number = parse_integer(name.substr(0, 2));
        if (number && name.find('-') == 2 && fs::exists(entry.path() / "main.cpp")) {
            stages.push_back({static_cast<int>(*number), name, entry.path()});
        }
    }
    std::ranges::sort(stages, {}, &StageFolder::name);
}

const StageFolder* Course::find(const std::string& name) const {
    const std::string wanted = lower_case(name);
    for (const StageFolder& candidate : stages) {
        if (wanted == candidate.name || wanted == candidate.short_name() ||
            parse_integer(wanted) == candidate.number) {
            return &candidate;
        }
    }
    return nullptr;
}

const StageFolder& Course::stage(const std::string& name) const {
    if (const StageFolder* found = find(name)) return *found;
    throw BadInput("there is no stage '" + name + "'; 'castmarch list' shows them all");
}

const StageFolder* Course::neighbour(const StageFolder& of, int places) const {
    const auto place =
        std::ranges::find(stages, of.name, &StageFolder::name) - stages.begin() + places;
    return place >= 0 && place < std::ssize(stages) ? &stages[place] : nullptr;
}

std::string part_of(const StageFolder& stage) {
    const std::map<int, std::string> by_first_stage = {
        {0, "I. Rays"},    {17, "II. Squares"}, {21, "III. Triangles in space"}, {27, "IV. Cubes"},
        {36, "V. Worlds"}, {43, "VI. Speed"},   {47, "VII. The window"}};
    return std::prev(by_first_stage.upper_bound(stage.number))->second;
}
