// A stage's options. On a command line they have the names in the comments.
#pragma once

#include <array>
#include <initializer_list>
#include <optional>
#include <string>

// What a stage accepts besides --out, --size, --stats and --repeat.
enum class Option {
    frames,       // --frames
    map,          // --map, --walls
    pose,         // --pose
    fov,          // --fov
    textures,     // --textures, --tile
    camera,       // --eye, --target
    seed,         // --seed
    iso,          // --iso
    volume,       // --volume, --series, --inside
    model,        // --model, --model-up, --textures
    cull,         // --cull
    exporting,    // --export, --up
    threads,      // --threads
    window,       // --replay, --record
    world,        // --world
    screensaver,  // --screensaver
};

struct Options {
    using Triple = std::array<double, 3>;

    std::string out;
    int width = 1024;
    int height = 512;
    bool stats = false;
    int repeat = 1;
    int frames = 36;
    std::string map;
    std::string walls;
    std::optional<Triple> pose;
    float fov = 60;
    std::string textures;
    std::optional<int> tile;
    std::optional<Triple> eye;
    std::optional<Triple> target;
    unsigned seed = 1;
    std::optional<float> iso;
    std::string volume;
    int series = 0;
    bool inside_is_below = false;
    std::string model;
    std::string model_up;
    bool cull = false;
    std::optional<std::string> export_file;
    std::optional<char> up;
    std::optional<int> threads;
    bool out_given = false;
    std::string replay;
    std::string record;
    std::string world;
    bool screensaver = false;
    std::string controls;  // of an interactive stage
};

constexpr const char* window_controls =
    "Esc: quit   M: capture mouse   P: screenshot   F11: full screen   T: frame time";
