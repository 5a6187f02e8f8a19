#include "io/replay_file.hpp"

#include <algorithm>

#include "io/text.hpp"
#include "io/versioned_text.hpp"

namespace {

// Version 2 adds the line "world" and the key y. Version 1 is read as a file that has neither.
const RecordFormat format = {"castmarch-replay", 2};

constexpr int most_ticks = 24 * 3600 * 60;

// In the order of Key.
const std::vector<std::string_view> key_names = split(
    "w a s d up down left right space shift tab backspace e q r f g b x 1 2 3 4 click "
    "right-click z y other",
    " ");

std::string describe(const Input& input) {
    std::string text;
    for (std::size_t i = 0; i < key_names.size(); ++i) {
        if (input.held >> i & 1) text.append(" ").append(key_names[i]);
    }
    for (const auto& [name, pair] : {std::pair(" look ", input.look), {" at ", input.pointer}}) {
        if (pair != ivec2(0)) text += name + std::to_string(pair.x) + " " + std::to_string(pair.y);
    }
    return text;
}

}  // namespace

Replay load_replay(const std::string& file) {
    Replay replay;
    std::vector<Input>& inputs = replay.inputs;
    for_each_record(file, read_records(file), format, [&](const Record& record) {
        if (record.words[0] == "world" && inputs.empty() && !replay.world) {
            if (record.words.size() != 2) record.refuse_it("expected 'world N'");
            replay.world = record.number(1, 0, INT32_MAX);
            return;
        }
        const int ticks = record.number(0, 1, most_ticks);
        if (std::ssize(inputs) + ticks > most_ticks) {
            record.refuse_it("the replay is past the limit of 24 hours");
        }
        Input input;
        for (std::size_t i = 1; i < record.words.size(); ++i) {
            const std::string& word = record.words[i];
            const auto key = std::ranges::find(key_names, word);
            if (key != key_names.end()) {
                input.held |= 1U << (key - key_names.begin());
            } else if (word == "look" || word == "at") {
                (word == "look" ? input.look : input.pointer) =
                    ivec2{record.number(i + 1, -9'999'999, 9'999'999),
                          record.number(i + 2, -9'999'999, 9'999'999)};
                i += 2;
            } else {
                record.refuse_it("'" + word.substr(0, 20) + "' is not a key");
            }
        }
        const std::uint32_t before = inputs.empty() ? 0 : inputs.back().held;
        inputs.insert(inputs.end(), ticks, input);
        inputs.end()[-ticks].pressed = input.held & ~before;
    });
    return replay;
}

void save_replay(const std::string& file, const Replay& replay) {
    const std::vector<Input>& inputs = replay.inputs;
    std::string lines = replay.world ? "world " + std::to_string(*replay.world) + "\n" : "";
    for (auto first = inputs.begin(); first != inputs.end();) {
        const auto end = std::find_if(first, inputs.end(), [&](const Input& other) {
            return other.held != first->held || other.look != first->look ||
                   other.pointer != first->pointer;
        });
        lines += std::to_string(end - first) + describe(*first) + "\n";
        first = end;
    }
    const std::string text = whole_text(format, lines);
    check_records_fit(file, text);
    write_file(file, text);
}
