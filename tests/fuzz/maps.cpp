// Any bytes, as each kind of text map: refused, or a sound map that line ends do not change.
#include <array>

#include "fuzz.hpp"
#include "io/map_file.hpp"

void try_input(std::string_view bytes) {
    constexpr std::array files = {"map.txt", "map.csv", "map.cub", "map.map"};
    constexpr std::array walls = {"", "1", "#█ "};
    for (const char* file : files) {
        const auto load = [&](const std::string& name) {
            return load_map(name, walls[bytes.size() % walls.size()]);
        };
        const std::optional<MapFile> map = load_bytes(file, bytes, load);
        const std::optional<MapFile> twin = load_bytes(file, as_on_windows(bytes), load);
        require(map.has_value() == twin.has_value());
        if (!map) continue;
        require(map->cells == twin->cells && map->width == twin->width);
        require(std::ssize(map->cells) == std::int64_t{map->width} * map->height);
        require(!fault_of(map->start.value(), *map));
        for (const int cell : map->cells) require(cell >= MapFile::floor);
        for (const MapFile::Thing& thing : map->things) require(map->is_floor(thing.x, thing.y));
    }
}
