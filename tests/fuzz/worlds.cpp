// Any bytes, as a saved world: refused, or the same after other line ends, and after saving.
#include "fuzz.hpp"
#include "io/world_file.hpp"

void try_input(std::string_view bytes) {
    const auto load = [](const std::string& file) { return load_world(file).world; };
    auto world = load_bytes("world.txt", bytes, load);
    require(world == load_bytes("world.txt", as_on_windows(bytes), load));
    if (!world) return;
    require(parse_world("", text_of(*world)).world == *world);

    world->feet = ivec3(1);
    world->sculpture.strokes.resize(world->sculpture.strokes.size() / 2);
    world->sculpture.strokes.push_back({ivec3(2), 3, true, false});
    require(parse_world("", revised(parse_world("", std::string(bytes)), *world)).world == *world);
}
