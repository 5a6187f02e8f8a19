// All that a stage sees of the world: its options, and a host to hand its drawing to.
#pragma once

#include "io/map_file.hpp"
#include "stage/host.hpp"
#include "stage/options.hpp"

struct Stage {
    Options options;
    Host host;

    // Shows what `draw` draws. It must write every pixel.
    void still(const Draw& draw) const { host.still(draw); }

    // Shows frames as `progress` goes from 0 to just under 1. The one at `poster` is the still
    // frame.
    void animate(const DrawMoment& draw, float poster = 0) const { host.animate(draw, poster); }

    // Runs `work`, perhaps several times, and reports how long it takes under `name`.
    void time(const std::string& name, const Work& work) const { host.time(name, work); }

    // With --stats, the line "name: value".
    void report(const std::string& name, double value) const { host.report(name, value); }

    // The map of --map, or else one of the course's own. It is read only once.
    const MapFile& map_file(const std::string& ours = "maps/keep.txt") const;
    mutable std::optional<MapFile> loaded_map = {};
};

// The body of main(). Each host has its own, and a program is linked with one of them.
int run_stage(int argc, char** argv, std::initializer_list<Option> accepted,
              void (*run)(const Stage&), const std::string& controls = "");
