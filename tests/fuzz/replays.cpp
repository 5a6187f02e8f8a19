// Any bytes, as recorded input: refused, or the same after other line ends, and after saving.
#include "fuzz.hpp"
#include "io/replay_file.hpp"

void try_input(std::string_view bytes) {
    const auto inputs = load_bytes("replay.txt", bytes, load_replay);
    require(inputs == load_bytes("replay.txt", as_on_windows(bytes), load_replay));
    if (!inputs) return;
    save_replay("replay.txt", *inputs);
    require(load_replay("replay.txt") == *inputs);
}
