#include "io/world_file.hpp"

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

}  // namespace

SavedWorld load_world(const std::string& file) {
    const std::vector<Record> records = read_records(file, "castmarch-world");
    if (records.size() < 2 || records[0].words[0] != "seed" || records[1].words[0] != "player") {
        refuse(file, "needs the lines 'seed N' and 'player X Y Z' after its first");
    }
    SavedWorld world{{static_cast<unsigned>(records[0].number(1, 0, INT32_MAX))},
                     point_in(records[1], 1)};
    for (auto record = records.begin() + 2; record != records.end(); ++record) {
        const std::vector<std::string>& words = record->words;
        if (words.size() != 6 || (words[0] != "dig" && words[0] != "build") ||
            (words[1] != "blob" && words[1] != "block")) {
            record->refuse_it("expected 'dig' or 'build', 'blob' or 'block', and X Y Z RADIUS");
        }
        world.sculpture.strokes.push_back({point_in(*record, 2), record->number(5, 1, 4),
                                           words[0] == "build", words[1] == "block"});
    }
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
