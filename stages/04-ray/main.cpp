// A rangefinder: how far is the wall straight ahead?
#include "cast.hpp"
#include "geometry/angle.hpp"
#include "map_panel.hpp"
#include "overlay/readouts.hpp"
#include "stage/choose_map.hpp"
#include "stage/choose_player.hpp"

void run(const Stage& stage) {
    const Map map = choose_map(stage);
    const Player player = choose_player(stage);

    stage.still([&](Image& frame) {
        MapPanel panel = draw_map(map, frame.width / 2, frame.height);
        const vec2 ray = direction_of(player.heading);
        const Hit hit = cast_ray(map, player.position, ray);
        draw_ray(panel, player.position, ray * hit.distance);
        draw_player(panel, player.position);
        paste(frame, panel.image, {0, 0});
        show_values(frame, {{"heading", player.heading}, {"distance", hit.distance}});
    });
}

int main(int argc, char** argv) {
    return run_stage(argc, argv, {Option::map, Option::pose}, run);
}
