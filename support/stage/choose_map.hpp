// The map that the command line asks for.
#pragma once

#include "raycast/map.hpp"
#include "stage/stage.hpp"

inline Map choose_map(const Stage& stage) {
    static_assert(MapFile::floor == no_wall);
    const MapFile& file = stage.map_file();
    return {file.width, file.height, file.cells};
}
