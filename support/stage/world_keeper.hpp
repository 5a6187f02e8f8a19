// Keeps a world in its file: that of --world, or in a window, world.txt.
#pragma once

#include "geometry/model.hpp"
#include "io/file_lock.hpp"
#include "io/world_file.hpp"
#include "stage/play.hpp"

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

class WorldKeeper {
public:
    // Opens the file, or starts from `fresh` if there is none yet. It refuses a damaged world, one
    // that another window has open, and one that a replay was not recorded in. A recording gets a
    // copy.
    WorldKeeper(const Stage& of, const SavedWorld& fresh);

    const SavedWorld& start() const { return opened.world; }

    int fingerprint() const { return fingerprint_of(start()); }

    // A replay saves nothing. A failure is no reason to end the game, and shows in news().
    void save(const SavedWorld& world);
    // Hears each tick's input, for walking and for the export key.
    void listen(const Input& input, const Model& model);
    std::string news() const { return trouble.empty() ? note : "not saved: " + trouble; }

    // If the file cannot be written at the end, the edits go to the temporary folder.
    void close(const SavedWorld& world, const Model& model);

private:
    void open_for_replay();

    const Stage& stage;
    std::string file;  // empty if nothing is to be saved
    std::optional<FileLock> lock;
    WorldText opened;
    std::string on_disk;  // what the file held when we last read or wrote it
    bool has_walked = false;
    bool has_edited = false;
    std::string trouble;  // why the last save failed
    std::string note;     // how the last export went
};
