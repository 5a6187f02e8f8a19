// One town in four climates, and two ways to draw a sky.
#include "scenes/climates.hpp"
#include "stage/choose_viewpoint.hpp"
#include "stage/export.hpp"
#include "world/billboards.hpp"
#include "world/placement.hpp"
#include "world/sky_dome.hpp"

// The same meshes and the same tree. Only the stock's materials change.
Model dressed(const Town& town, const Climate& climate) {
    Model stock = town.scene.parts;
    for (std::size_t i = 0; i < stock.size(); ++i) {
        const auto swap = climate.swaps.find(town.material_names[i]);
        if (swap == climate.swaps.end()) continue;
        stock[i].texture = town.materials.at(swap->second).texture;
        stock[i].color = town.materials.at(swap->second).color;
    }
    return stock;
}

// The shortcut: slide the panorama behind the frame, as if every pixel covered the same angles.
void draw_backdrop_sky(Image& image, const Viewpoint& view, const Image& panorama) {
    const vec2 middle = angles_of(view.target - view.eye);
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x) {
            const vec2 offset(x - image.width / 2.0f, image.height / 2.0f - y);
            image.at(x, y) = sky_at(panorama, middle + offset * (view.fov / image.width));
        }
    }
}

void draw_town(Image& image, const Viewpoint& view, const Town& town, const Climate& climate) {
    Canvas canvas{image, view};
    draw_model(canvas, placed_parts(dressed(town, climate), town.scene.root), Faces::front,
               Light{});
    for (const vec3 foot : town.trees) draw_billboard(canvas, climate.plant, foot, 6, vec3(1));
    draw_compass(image, angles_of(view.target - view.eye).x);
}

void run(const Stage& stage) {
    const Town town(stage.options.seed, false);
    const std::vector<Climate> all = climates(stage.options.seed);
    const Viewpoint level = choose_viewpoint(stage, {{12, 11, 52}, {1, 4.5f, 0}, 52});
    const Viewpoint steep = {{1.5f, 1.7f, 3}, {-0.6f, 7.5f, 0.2f}, 75};

    stage.still([&](Image& frame) {
        draw_panels(frame, [&](Image& panel, int column, int row) -> std::string {
            const bool looks_up = column == 2;
            const Climate& climate = all[looks_up ? 2 : column + 2 * row];
            const Viewpoint& view = looks_up ? steep : level;
            if (looks_up && row == 1) {
                draw_dome(panel, view, climate.panorama);
            } else {
                draw_backdrop_sky(panel, view, climate.panorama);
            }
            draw_town(panel, view, town, climate);
            return !looks_up ? climate.name : row == 0 ? "backdrop" : "dome";
        });
    });
    export_if_asked(stage, town.scene);
}

int main(int argc, char** argv) {
    return run_stage(argc, argv, {Option::camera, Option::seed, Option::exporting}, run);
}
