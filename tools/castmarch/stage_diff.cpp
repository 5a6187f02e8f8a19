#include "castmarch/stage_diff.hpp"

#include <algorithm>
#include <set>

#include "castmarch/lesson.hpp"
#include "castmarch/line_diff.hpp"
#include "castmarch/sources.hpp"

namespace {

bool is_draft(const fs::path& file) {
    return *file.begin() == "stages";
}

// The file of `earlier` that `file` is a version of.
fs::path counterpart(const fs::path& file, const std::vector<fs::path>& earlier) {
    for (const fs::path& other : earlier) {
        const bool same_name = other.filename() == file.filename() && is_taught(other);
        if (other == file || (same_name && (is_draft(other) || is_draft(file)))) return other;
    }
    return {};
}

std::vector<FileChange> changes(const Course& course, const StageFolder* from,
                                const StageFolder& to, int known_up_to) {
    std::set<fs::path> known;
    for (const StageFolder& stage : course.stages) {
        if (stage.number > known_up_to) break;
        for (const fs::path& file : sources_of(course, stage)) known.insert(file);
    }
    const auto earlier = from ? sources_of(course, *from) : std::vector<fs::path>();
    std::vector<FileChange> result;
    std::vector<fs::path> deleted = earlier;
    std::erase_if(deleted, [](const fs::path& file) { return !is_draft(file); });
    for (const fs::path& file : sources_of(course, to)) {
        const fs::path before = counterpart(file, earlier);
        std::erase(deleted, before);
        const bool seen_already = before.empty() && !is_draft(file) && known.contains(file);
        if (!is_taught(file) || before == file || seen_already) continue;
        const auto old_lines =
            before.empty() ? std::vector<std::string>() : read_lines(course.root / before);
        const auto marked = mark_lines(old_lines, read_lines(course.root / file));
        const auto size =
            std::ranges::count_if(marked, [](const std::string& line) { return line[0] != ' '; });
        if (size > 0 || is_draft(before) != is_draft(file)) {
            result.push_back({before, file, unified_hunks(marked), static_cast<int>(size)});
        }
    }
    for (const fs::path& file : deleted) {
        const auto marked = mark_lines(read_lines(course.root / file), {});
        result.push_back({file, {}, unified_hunks(marked), static_cast<int>(marked.size())});
    }
    return result;
}

}  // namespace

std::vector<FileChange> changes_between(const Course& course, const StageFolder* from,
                                        const StageFolder& to) {
    return changes(course, from, to, from ? from->number : 0);
}

std::vector<FileChange> step_of(const Course& course, const StageFolder& stage) {
    return changes(course, course.base_of(stage), stage, stage.number - 1);
}

int step_size(const std::vector<FileChange>& changes) {
    int size = 0;
    for (const FileChange& change : changes) size += change.size;
    return size;
}

std::string diff_text(const std::vector<FileChange>& changes) {
    std::string text;
    for (const FileChange& change : changes) {
        const std::string before =
            change.before.empty() ? "/dev/null" : change.before.generic_string();
        const std::string after =
            change.after.empty() ? "/dev/null" : change.after.generic_string();
        text += change.hunks.empty() ? "moved unchanged: " + before + " -> " + after + "\n"
                                     : "--- " + before + "\n+++ " + after + "\n" + change.hunks;
    }
    return text;
}
