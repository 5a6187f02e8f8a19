#include "io/world_file.hpp"

#include <zlib.h>

#include <algorithm>

#include "io/text.hpp"
#include "io/versioned_text.hpp"

namespace {

const RecordFormat format = {"castmarch-world", 1};

ivec3 point_in(const Record& record, std::size_t word) {
    const int most = farthest_stroke;
    return {record.number(word, -most, most), record.number(word + 1, -100, 200),
            record.number(word + 2, -most, most)};
}

std::string words_for(ivec3 point) {
    return std::to_string(point.x) + " " + std::to_string(point.y) + " " + std::to_string(point.z);
}

// `form` is a line such as "seed N": its first word, and a name for each of the others.
void expect(const Record& record, std::string_view form) {
    const std::vector<std::string_view> words = split(form, " ");
    if (record.words[0] != words[0] || record.words.size() != words.size()) {
        record.refuse_it("expected '" + std::string(form) + "'");
    }
}

Stroke stroke_in(const Record& record) {
    const std::vector<std::string>& words = record.words;
    if (words.size() != 6 || (words[0] != "dig" && words[0] != "build") ||
        (words[1] != "blob" && words[1] != "block")) {
        record.refuse_it("expected 'dig' or 'build', 'blob' or 'block', and X Y Z RADIUS");
    }
    return {point_in(record, 2), record.number(5, 1, 4), words[0] == "build", words[1] == "block"};
}

std::string line_for(const Stroke& stroke) {
    return std::string(stroke.builds ? "build " : "dig ") + (stroke.is_block ? "block " : "blob ") +
           words_for(stroke.centre) + " " + std::to_string(stroke.radius);
}

// From '#' on, or nothing.
std::string comment_in(std::string_view line) {
    return std::string(line.substr(std::min(line.find('#'), line.size())));
}

std::string line_end_in(std::string_view text) {
    if (text.find('\n') == std::string_view::npos) return "\r";
    return text.find("\r\n") == std::string_view::npos ? "\n" : "\r\n";
}

}  // namespace

WorldText parse_world(const std::string& file, std::string bytes) {
    WorldText text{{}, std::move(bytes), {}};
    SavedWorld& world = text.world;
    int count = 0;
    const int last = for_each_record(file, text.bytes, format, [&](const Record& record) {
        if (++count == 1) {
            expect(record, "seed N");
            world.sculpture.seed = record.number(1, 0, INT32_MAX);
            return;
        }
        text.lines.push_back(record.line);
        if (count == 2) {
            expect(record, "player X Y Z");
            world.feet = point_in(record, 1);
        } else {
            world.sculpture.strokes.push_back(stroke_in(record));
        }
    });
    if (count < 2) refuse(file, "needs the lines 'seed N' and 'player X Y Z' after its first");
    text.lines.push_back(last);
    return text;
}

WorldText load_world(const std::string& file) {
    return parse_world(file, read_records(file));
}

std::string text_of(const SavedWorld& world) {
    std::string lines =
        "seed " + std::to_string(world.sculpture.seed) + "\nplayer " + words_for(world.feet) + "\n";
    for (const Stroke& stroke : world.sculpture.strokes) lines += line_for(stroke) + "\n";
    return whole_text(format, lines);
}

std::string revised(const WorldText& old, const SavedWorld& world) {
    if (world == old.world) return old.bytes;
    const std::vector<Stroke>& strokes = world.sculpture.strokes;
    const auto first_new = std::ranges::mismatch(strokes, old.world.sculpture.strokes).in1;
    const int first_undone = old.lines[1 + (first_new - strokes.begin())];
    const int last = old.lines.back();
    const std::string line_end = line_end_in(old.bytes);

    std::string text(old.bytes.starts_with(byte_order_mark) ? byte_order_mark : "");
    int number = 0;
    for_each_line(old.bytes, [&](std::string_view line) {
        if (++number == last) {
            for (auto stroke = first_new; stroke != strokes.end(); ++stroke) {
                text += line_for(*stroke) + line_end;
            }
        }
        if (number == old.lines[0] && world.feet != old.world.feet) {
            text += trim("player " + words_for(world.feet) + " " + comment_in(line));
            text += line_end;
        } else if (number >= first_undone && number < last) {
            if (!comment_in(line).empty()) text += comment_in(line) + line_end;
        } else {
            text.append(line).append(line_end);
        }
    });
    return text;
}

int fingerprint_of(const SavedWorld& world) {
    const std::string text = text_of(world);
    return static_cast<int>(crc32(0, reinterpret_cast<const Bytef*>(text.data()), text.size()) >>
                            1);
}
