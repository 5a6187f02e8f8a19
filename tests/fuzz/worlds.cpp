// Any bytes, as a saved world: refused, or the same after other line ends, and after saving.
#include "fuzz.hpp"
#include "io/world_file.hpp"

void try_input(std::string_view bytes) {
    const auto world = load_bytes("world.txt", bytes, load_world);
    require(world == load_bytes("world.txt", as_on_windows(bytes), load_world));
    if (!world) return;
    save_world("world.txt", *world);
    require(load_world("world.txt") == *world);
}
