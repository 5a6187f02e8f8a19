// A world made of cells, drawn with rectangles.
#include "map_panel.hpp"
#include "overlay/readouts.hpp"
#include "stage/choose_map.hpp"

void run(const Stage& stage) {
    const Map map = choose_map(stage);

    stage.still([&](Image& frame) {
        MapPanel panel = draw_map(map, frame.width / 2, frame.height);
        paste(frame, panel.image, {0, 0});
        show_numbers(frame, stage.map_file());
    });
}

int main(int argc, char** argv) {
    return run_stage(argc, argv, {Option::map}, run);
}
