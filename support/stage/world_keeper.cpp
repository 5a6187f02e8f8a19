#include "stage/world_keeper.hpp"

#include <iostream>

#include "io/file.hpp"
#include "io/replay_file.hpp"
#include "io/versioned_text.hpp"
#include "stage/export.hpp"

namespace {

std::string starting_world_of(const std::string& recording) {
    return recording + ".world";
}

// A world that is left from a deleted recording of the same name is moved aside, never lost.
void keep_starting_world(const std::string& recording, const std::string& live,
                         const SavedWorld& world) {
    const std::string copy = starting_world_of(recording);
    if (resolved(copy) == resolved(live)) {
        refuse(copy,
               "is where this recording would keep its starting world; record to another name");
    }
    const std::string text = text_of(world);
    if (fs::exists(copy) && !holds(copy, text)) {
        const std::string aside = unused_name(recording, ".world");
        fs::rename(copy, aside);
        std::cerr << copy << " was left from another recording, and is now " << aside << "\n";
    }
    write_file(copy, text);
}

}  // namespace

WorldKeeper::WorldKeeper(const Stage& of, const SavedWorld& fresh)
    : stage(of), opened(parse_world("", text_of(fresh))) {
    if (!stage.options.replay.empty()) {
        open_for_replay();
        return;
    }
    file = stage.options.world;
    if (stage.host.has_player) {
        if (file.empty()) file = "world.txt";
        make_folder(resolved(file).parent_path());
        if (lock.emplace(resolved(file) += ".castmarch-lock").is_held_by_another()) {
            refuse(file, "is open in another window; close that one, or name another with --world");
        }
    }
    if (fs::exists(file)) {
        opened = load_world(file);
        on_disk = opened.bytes;
    } else if (!file.empty() && !stage.host.has_player) {
        if (stage.options.export_file)
            refuse(file, "does not exist, so there is no world to export");
        std::cerr << file << " does not exist, so this is a new world\n";
    }
    const std::string& record = stage.options.record;
    if (!record.empty() && !fs::exists(record)) keep_starting_world(record, file, opened.world);
}

void WorldKeeper::open_for_replay() {
    const std::string& replay = stage.options.replay;
    const std::optional<int> recorded_in = load_replay(replay).world;
    const bool is_named = !stage.options.world.empty();
    const std::string source = is_named ? stage.options.world : starting_world_of(replay);
    if (!fs::exists(source)) {
        if (is_named || recorded_in)
            refuse(source, "is missing, and " + replay + " starts from it");
        return;
    }
    opened = load_world(source);
    if (recorded_in && *recorded_in != fingerprint_of(opened.world)) {
        refuse(source, "is not the world that " + replay + " was recorded in");
    }
}

void WorldKeeper::save(const SavedWorld& world) {
    has_edited = true;
    if (file.empty()) return;
    try {
        if (fs::exists(file) && !holds(file, on_disk)) {
            refuse(file, "was changed by another program, and is left as it is");
        }
        const std::string text = revised(opened, world);
        check_records_fit(file, text);
        if (!holds(file, text)) rewrite_file(file, text);
        on_disk = text;
        trouble.clear();
    } catch (const BadInput& error) {
        trouble = error.what();
    }
}

void WorldKeeper::listen(const Input& input, const Model& model) {
    for (const Key key : {Key::w, Key::a, Key::s, Key::d, Key::up, Key::down, Key::space}) {
        has_walked |= input.holds(key);
    }
    if (input.pressed != 0) note.clear();
    if (!input.hits(Key::x)) return;
    try {
        Stage exporting = stage;
        exporting.options.export_file = unused_name("export", ".glb");
        export_if_asked(exporting, model);
        note = "wrote " + *exporting.options.export_file;
    } catch (const BadInput& error) {
        note = error.what();
    }
}

void WorldKeeper::close(const SavedWorld& world, const Model& model) {
    if (has_walked || has_edited) save(world);
    if (trouble.empty()) {
        stage.report("strokes", world.sculpture.strokes.size());
        return export_if_asked(stage, model);
    }
    const std::string rescue =
        unused_name((fs::temp_directory_path() / "castmarch-world").string(), ".txt");
    write_file(rescue, revised(opened, world));
    throw BadInput(trouble + "; the world is in " + rescue + " instead");
}
