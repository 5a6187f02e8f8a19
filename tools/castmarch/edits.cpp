#include "castmarch/edits.hpp"

#include <algorithm>
#include <iostream>

#include "castmarch/lesson.hpp"
#include "castmarch/render.hpp"
#include "castmarch/sources.hpp"
#include "io/frame_folder.hpp"
#include "io/text.hpp"

namespace {

struct Hunk {
    std::string file;
    std::string before = "\n";  // whole lines, so it starts with the end of the one above
    std::string after = "\n";
};

using Line = std::vector<std::string>::const_iterator;

std::vector<Hunk> read_hunks(const StageFolder& stage, Line line, Line end) {
    if (line == end || *line++ != "```diff" || line == end || !line->starts_with("@@ ")) {
        refuse(stage.lesson(), "expected ```diff and then '@@ FILE' under <!-- try NAME -->");
    }
    std::vector<Hunk> hunks;
    for (; line != end && *line != "```"; ++line) {
        if (line->starts_with("@@ ")) {
            hunks.push_back({line->substr(3)});
            continue;
        }
        const std::string text = line->substr(line->empty() ? 0 : 1) + "\n";
        if (!line->starts_with('+')) hunks.back().before += text;
        if (!line->starts_with('-')) hunks.back().after += text;
    }
    return hunks;
}

void apply(const Course& course, const StageFolder& stage, const Hunk& hunk, Edit& edit) {
    const fs::path file = source_named(course, stage, hunk.file);
    if (!edit.files.contains(file)) edit.files[file] = join_lines(read_lines(course.root / file));
    std::string& text = edit.files[file];
    const std::size_t place = text.find(hunk.before);
    if (place == std::string::npos || place != text.rfind(hunk.before)) {
        refuse(stage.lesson(), "the edit " + edit.name + " does not fit " + file.generic_string() +
                                   " at just one place; has that file been changed?");
    }
    text.replace(place, hunk.before.size(), hunk.after);
}

// All of them, or only the one of that name.
std::vector<Edit> read_edits(const Course& course, const StageFolder& stage,
                             const std::string& only) {
    const std::vector<std::string> prose = read_lesson(stage).prose;
    std::vector<Edit> edits;
    for (Line line = prose.begin(); line != prose.end(); ++line) {
        const Directive directive = parse_directive(*line);
        if (directive.size() < 2 || directive[0] != "try" ||
            (!only.empty() && directive[1] != only))
            continue;
        Edit& edit =
            edits.emplace_back(Edit{directive[1], {directive.begin() + 2, directive.end()}, {}});
        for (const Hunk& hunk : read_hunks(stage, line + 1, prose.end()))
            apply(course, stage, hunk, edit);
    }
    return edits;
}

}  // namespace

std::vector<Edit> edits_of(const Course& course, const StageFolder& stage) {
    return read_edits(course, stage, "");
}

Edit edit_named(const Course& course, const StageFolder& stage, const std::string& name) {
    const std::vector<Edit> edits =
        name.empty() ? std::vector<Edit>() : read_edits(course, stage, name);
    if (edits.size() != 1) {
        throw BadInput(stage.name + " has no one edit called '" + name + "'; 'castmarch try " +
                       stage.name + "' lists its edits");
    }
    return edits[0];
}

Image render_edit(const Course& course, const StageFolder& stage, const Edit& edit) {
    const Workshop workshop(course, Trust::full);
    const Rebuilt built = rebuild(course, stage, edit.files, Build::plain, workshop);
    std::cerr << built.messages;
    if (built.program.empty())
        throw BadInput(stage.name + " cannot be built with the edit " + edit.name);
    return render_still(stage, with_course_files(course, edit.options), workshop / built.program);
}

void try_edit(const Course& course, const StageFolder& stage, const std::string& name,
              const fs::path& out) {
    if (name.empty()) {
        for (const Directive& directive : read_lesson(stage).directives("try")) {
            std::cout << "edit: " << directive.at(1) << "\n";
        }
        return;
    }
    const Image frame = render_edit(course, stage, edit_named(course, stage, name));
    const fs::path folder =
        out.empty() ? fs::path("out") / stage.numbered() / ("try-" + name) : out;
    save_still(folder, frame);
    std::cout << "frame: " << (folder / "frame.png").string() << "\n";
}
