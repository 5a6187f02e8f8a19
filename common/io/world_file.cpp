#include "io/world_file.hpp"

#include "io/text.hpp"
#include "io/versioned_text.hpp"

namespace {

ivec3 point_in(const Record& record, std::size_t word) {
    const int most = farthest_stroke;
    return {record.number(word, -most, most), record.number(word + 1, -100, 200),
            record.number(word + 2, -most, most)};
}

std::string text_of(ivec3 point) {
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

}  // namespace

SavedWorld load_world(const std::string& file) {
    SavedWorld world{};
    int count = 0;
    for_each_record(file, "castmarch-world", [&](const Record& record) {
        if (++count == 1) {
            expect(record, "seed N");
            world.sculpture.seed = record.number(1, 0, INT32_MAX);
        } else if (count == 2) {
            expect(record, "player X Y Z");
            world.feet = point_in(record, 1);
        } else {
            world.sculpture.strokes.push_back(stroke_in(record));
        }
    });
    if (count < 2) refuse(file, "needs the lines 'seed N' and 'player X Y Z' after its first");
    return world;
}

void save_world(const std::string& file, const SavedWorld& world) {
    std::string lines =
        "seed " + std::to_string(world.sculpture.seed) + "\nplayer " + text_of(world.feet) + "\n";
    for (const Stroke& stroke : world.sculpture.strokes) {
        lines.append(stroke.builds ? "build " : "dig ")
            .append(stroke.is_block ? "block " : "blob ");
        lines += text_of(stroke.centre) + " " + std::to_string(stroke.radius) + "\n";
    }
    write_records(file, "castmarch-world", lines);
}
