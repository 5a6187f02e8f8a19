// Map files, in the formats of docs/maps.md.
#pragma once

#include <optional>
#include <string>
#include <vector>

constexpr int largest_map_side = 4096;

struct Pose {
    double x;
    double y;
    double degrees;
};

struct MapFile {
    static constexpr int floor = -1;

    // A door ('d') or a sprite, by its letter in lower case. It stands on floor.
    struct Thing {
        int x;
        int y;
        char letter;
    };

    int width = 0;
    int height = 0;
    std::vector<int> cells;  // a tile number or `floor`, row by row
    std::vector<Thing> things;
    std::optional<Pose> start;

    bool contains(int x, int y) const { return x >= 0 && y >= 0 && x < width && y < height; }
    bool is_floor(int x, int y) const { return contains(x, y) && cells[x + y * width] == floor; }
};

// The extension picks the format. `walls`, unless empty, lists the wall characters of a text map.
// The result has at least one floor cell, and always a start.
MapFile load_map(const std::string& file, const std::string& walls = "");

// Why a player cannot stand there, or nothing if they can.
std::optional<std::string> fault_of(const Pose& pose, const MapFile& map);
