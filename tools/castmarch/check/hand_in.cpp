#include "castmarch/check/hand_in.hpp"

#include <zlib.h>

#include <regex>

#include "castmarch/sources.hpp"
#include "io/text.hpp"

namespace {

bool is_source(const fs::path& file) {
    return file.extension() == ".cpp" || file.extension() == ".hpp" || file.extension() == ".h";
}

// An editor may change the line ends, or add a byte order mark. That is no edit.
std::string checksum_of(const std::string& text) {
    const std::string plain(trim(join_lines(split_lines(text)), "\n"));
    return std::to_string(crc32(0, reinterpret_cast<const Bytef*>(plain.data()), plain.size()));
}

// A link could have the teacher read one of their own files into a report.
std::string read_inside(const fs::path& folder, const fs::path& name) {
    const fs::path within = resolved(folder / name).lexically_relative(resolved(folder));
    if (within.empty() || *within.begin() == "..")
        refuse(folder / name, "is a link that leaves the folder");
    const std::string text = read_file(folder / name, megabyte);
    if (text.find('\0') != std::string::npos)
        refuse(folder / name, "is not UTF-8 text; save it as UTF-8");
    return text;
}

// None in a folder that 0.2.0 made.
std::map<std::string, std::string> checksums_in(const fs::path& folder) {
    std::map<std::string, std::string> sums;
    for (const std::string& line : split_lines(read_inside(folder, "stage.txt"))) {
        const std::vector<std::string_view> words = split_words(line);
        if (words.size() == 2) sums.emplace(words[1], words[0]);
    }
    return sums;
}

// Files have moved, and some names have changed, since 0.2.0.
std::string brought_up_to_date(const Course& course, const StageFolder& stage,
                               const std::string& text) {
    const std::vector<std::pair<std::regex, std::string>> renamed = {
        {std::regex(R"(\bdepth_at\b)"), "nearness_at"},
        {std::regex(R"(\bdepths\b)"), "nearness"},
        {std::regex(R"(\buncut\b)"), "to_whole_weights"},
        {std::regex(R"(\bLine\b)"), "PlacedSegment"},
        {std::regex(R"(\bCaster\b)"), "Blocker"},
        {std::regex(R"(\bcaster\.hpp)"), "blocker.hpp"},
        {std::regex(R"(\bnoise\.hpp)"), "random.hpp"}};
    std::string result;
    for (std::string line : split_lines(text)) {
        for (const auto& [old, name] : renamed) line = std::regex_replace(line, old, name);
        const std::vector<std::string_view> pieces = split(line, "\"");
        const fs::path included =
            line.starts_with("#include") && pieces.size() == 3 ? pieces[1] : "";
        for (const fs::path& file : sources_of(course, stage)) {
            if (file.filename() != included.filename() || *file.begin() == "stages") continue;
            line = "#include \"" + file.lexically_relative(*file.begin()).generic_string() + "\"";
        }
        result += line + "\n";
    }
    return result;
}

// A stage's main.cpp has changed in more than names since then, so only the function is taken.
std::string transplanted(const Course& course, const Task& task, const std::string& text) {
    const std::vector<std::string> lines = split_lines(text);
    const Definition found = find_definition(lines, task.function);
    return with_body(course, task, {&lines[found.body], &lines[found.end]});
}

// Every source of the folder that was edited or added, by its path there. Builds are passed over.
std::map<std::string, std::string> edited_files(const fs::path& folder,
                                                const std::map<std::string, std::string>& sums) {
    std::map<std::string, std::string> edited;
    for (fs::recursive_directory_iterator entry(folder), end; entry != end && edited.size() < 500;
         ++entry) {
        const std::string name = entry->path().lexically_relative(folder).generic_string();
        if (entry.depth() == 0 && name != "common" && name != "support")
            entry.disable_recursion_pending();
        if (!is_source(name) || name.starts_with('.') || !entry->is_regular_file() ||
            entry->file_size() == 0)
            continue;
        const std::string text = read_inside(folder, name);
        if (!sums.contains(name) || sums.at(name) != checksum_of(text)) edited[name] = text;
    }
    return edited;
}

[[noreturn]] void refuse_as_outdated(const fs::path& folder, const StageFolder& stage,
                                     const std::string& cause) {
    refuse(folder, cause + "; make a new folder with 'castmarch exercise " + stage.name +
                       " --out DIR', and copy your work into it");
}

}  // namespace

std::string record_of(const StageFolder& stage, const Project& project) {
    std::string text = stage.numbered() + "\n";
    for (const auto& [path, bytes] : project) {
        if (is_source(path)) text += checksum_of(bytes) + " " + path + "\n";
    }
    return text;
}

const StageFolder& stage_of_folder(const Course& course, const fs::path& folder) {
    if (!fs::exists(folder / "stage.txt"))
        refuse(folder, "has no stage.txt, so 'castmarch exercise' did not make it");
    const std::vector<std::string> lines = split_lines(read_inside(folder, "stage.txt"));
    return course.stage(lines.empty() ? "" : std::string(trim(lines[0]).substr(0, 60)));
}

HandIn read_hand_in(const Course& course, const StageFolder& stage, const Task& task,
                    const fs::path& folder) {
    const std::map<std::string, std::string> sums = checksums_in(folder);
    HandIn hand_in;
    if (task.file.empty()) {
        if (sums.empty())
            refuse_as_outdated(folder, stage,
                               "is an open-ended exercise of release 0.2.0, whose code has moved");
        for (const auto& [name, text] : edited_files(folder, sums)) {
            const bool is_draft = name.find('/') == std::string::npos;
            hand_in.files[is_draft ? stage.path.lexically_relative(course.root) / name
                                   : fs::path(name)] = text;
        }
        hand_in.is_untouched = hand_in.files.empty();
        return hand_in;
    }

    // It may have been a draft when the folder was made.
    const bool is_in_place = fs::exists(folder / project_path(task.file));
    hand_in.task_file = is_in_place ? project_path(task.file) : task.file.filename().string();
    std::string text =
        fs::exists(folder / hand_in.task_file) ? read_inside(folder, hand_in.task_file) : "";
    const bool is_recorded = sums.contains(hand_in.task_file);
    if (text.empty() || (!is_recorded && text.find(task.function) == std::string::npos)) {
        refuse_as_outdated(folder, stage,
                           "has no " + project_path(task.file) + " with " + task.function +
                               ", which is this stage's exercise");
    }
    if (sums.empty()) text = brought_up_to_date(course, stage, text);
    if (sums.empty() && stage.number > 1 && task.file.filename() == "main.cpp")
        text = transplanted(course, task, text);
    hand_in.files[task.file] = text;
    hand_in.is_untouched = checksum_of(text) == (is_recorded ? sums.at(hand_in.task_file)
                                                             : checksum_of(unsolved(course, task)));
    for (const auto& [name, edited] : sums.empty() ? sums : edited_files(folder, sums)) {
        if (name != hand_in.task_file) hand_in.ignored.push_back(name);
    }
    return hand_in;
}
