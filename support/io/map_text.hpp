// What the readers of text maps share: from a file to lines, and from lines to cells.
#pragma once

#include <span>

#include "io/file.hpp"
#include "io/map_file.hpp"

struct MapLine {
    int number;        // in the file, from 1
    std::string text;  // without trailing blanks
};

struct MapText {
    fs::path file;
    std::vector<MapLine> lines;  // from the first that is not blank to the last; never none

    [[noreturn]] void refuse_at(const MapLine& line, const std::string& cause) const;
};

MapText read_map_text(const fs::path& file);

// Refuses a size past the limit.
MapFile blank_map(const fs::path& file, std::size_t width, std::size_t height, int fill);

// What the characters of a grid mean. Letters are listed in lower case and match either case.
struct Legend {
    std::u32string walls;
    std::vector<int> tiles;  // of each of the walls
    std::u32string floors;
    std::u32string things;
    std::u32string starts;        // facing east, south, west, north
    int padding;                  // what fills a short row
    bool outlasts_walls = false;  // whether it still holds for what the user's `walls` leave out
};

// One cell per character: by the legend, or by the user's `walls` if there are any.
MapFile read_character_grid(const MapText& text, std::span<const MapLine> rows,
                            const Legend& legend, const std::string& walls);
