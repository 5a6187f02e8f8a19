// A player stands somewhere on the map.
#include "map_panel.hpp"
#include "overlay/readouts.hpp"
#include "stage/choose_map.hpp"
#include "stage/choose_player.hpp"

void run(const Stage& stage) {
    const Map map = choose_map(stage);
    const Player player = choose_player(stage);

    stage.still([&](Image& frame) {
        MapPanel panel = draw_map(map, frame.width / 2, frame.height);
        draw_player(panel, player.position);
        paste(frame, panel.image, {0, 0});
        show_values(frame, {{"x", player.position.x}, {"y", player.position.y}});
    });
}

int main(int argc, char** argv) {
    return run_stage(argc, argv, {Option::map, Option::pose}, run);
}
