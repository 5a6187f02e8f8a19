// Keeps a world in its file: that of --world, or in a window, world.txt.
#pragma once

#include "io/file.hpp"
#include "io/world_file.hpp"
#include "stage/export_if_asked.hpp"
#include "stage/play.hpp"

// Writes the model to a .glb file with a new name, and says how that went.
inline std::string export_now(Stage stage, const Model& model) {
    try {
        stage.options.export_file = unused_name("export", ".glb");
        export_if_asked(stage, model);
        return "wrote " + *stage.options.export_file;
    } catch (const BadInput& error) {
        return error.what();
    }
}

// A file holds whole numbers: the nearest whole point to `feet` at which fits(point).
template <typename Fits>
ivec3 resting_place(vec3 feet, Fits fits) {
    ivec3 best = ceil(feet);
    for_each_point(best - 2, best + 2, [&](ivec3 point) {
        const bool is_nearer = distance(vec3(point), feet) < distance(vec3(best), feet);
        if (fits(point) && (is_nearer || !fits(best))) best = point;
    });
    return best;
}

struct WorldKeeper {
    const Stage& stage;
    std::string file;
    bool is_replay;  // which starts from the file, and leaves it as it was
    std::string record;
    std::string trouble = {};  // why the last save failed
    std::string note = {};     // how the last export went

    explicit WorldKeeper(const Stage& of)
        : stage(of),
          file(stage.options.world.empty() && opens_window(stage) ? "world.txt"
                                                                  : stage.options.world),
          is_replay(!stage.options.replay.empty()),
          record(stage.options.record) {}

    // A damaged file is refused here, before anything could be written over it.
    SavedWorld open(const SavedWorld& fresh) const {
        const SavedWorld world = fs::exists(file) ? load_world(file) : fresh;
        // A recording can only be replayed from the world that it started in.
        if (!record.empty() && fs::exists(file) && !fs::exists(record) &&
            !fs::exists(record + ".world"))
            save_world(record + ".world", world);
        return world;
    }

    void save(const SavedWorld& world) {
        try {
            if (!file.empty() && !is_replay) save_world(file, world);
            trouble.clear();
        } catch (const BadInput& error) {
            trouble = error.what();
        }
    }

    void export_on_key(const Input& input, const Model& model) {
        if (input.pressed != 0) note = input.hits(Key::x) ? export_now(stage, model) : "";
    }

    std::string news() const { return trouble.empty() ? note : "not saved: " + trouble; }

    // If the file cannot be written at the end, the edits go to the temporary folder.
    void close(const SavedWorld& world, const Model& model) {
        save(world);
        if (trouble.empty()) {
            stage.report("strokes", world.sculpture.strokes.size());
            return export_if_asked(stage, model);
        }
        const std::string rescue =
            unused_name((fs::temp_directory_path() / "castmarch-world").string(), ".txt");
        save_world(rescue, world);
        throw BadInput(trouble + "; the world is in " + rescue + " instead");
    }
};
