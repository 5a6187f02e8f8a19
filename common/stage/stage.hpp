// What every stage from 02 on shares: it reads the command line, and saves and times the frames.
#pragma once

#include <functional>
#include <string>

#include "image/image.hpp"
#include "io/map_file.hpp"
#include "stage/options.hpp"

struct Stage {
    Options options;

    // Saves what `draw` draws as frame.ppm and frame.png. It must write every pixel.
    void still(const std::function<void(Image& frame)>& draw) const;

    // Saves numbered frames as `progress` goes from 0 to just under 1, and the one at `poster` as
    // the still frame.
    void animate(const std::function<void(Image& frame, float progress)>& draw,
                 float poster = 0) const;

    // Only the numbered frames, which are drawn in order.
    void number_frames(const std::function<void(Image& frame, float progress)>& draw) const;

    // Runs `work`, --repeat times, and reports its median time in milliseconds under `name`.
    void time(const std::string& name, const std::function<void()>& work) const;

    // Prints "name: value" if --stats was given.
    void report(const std::string& name, double value) const;

    // The map of --map, or else one of the course's own. It is read only once.
    const MapFile& map_file(const std::string& ours = "maps/keep.txt") const;
    mutable std::optional<MapFile> loaded_map = {};
};

// The body of main(). Bad input ends the stage with one line and status 2.
int run_stage(int argc, char** argv, std::initializer_list<Option> accepted,
              void (*run)(const Stage&), const std::string& controls = "");
