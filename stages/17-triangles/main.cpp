// Filling triangles so that neighbours neither overlap nor leave a gap.
#include "image/color_vector.hpp"
#include "raster/triangle.hpp"
#include "scenes/pinwheel.hpp"
#include "stage/stage.hpp"

Corners snap_corners(const FlatTriangle& triangle) {
    return {snap(triangle.corners[0]), snap(triangle.corners[1]), snap(triangle.corners[2])};
}

// Each pixel mixes the three corners' colours by its weights.
void draw_blended(Image& image) {
    for (const FlatTriangle& triangle : pinwheel(image)) {
        const std::array<vec3, 3>& colors = triangle.colors;
        for_each_covered_pixel(
            snap_corners(triangle), {image.width, image.height}, [&](int x, int y, vec3 weights) {
                image.at(x, y) = to_color(colors[0] * weights[0] + colors[1] * weights[1] +
                                          colors[2] * weights[2]);
            });
    }
}

// One colour per triangle, in a tiny image, shows who owns each pixel.
void draw_owners(Image& image) {
    Image small(25, 25, ink::slate);
    for (const FlatTriangle& triangle : pinwheel(small)) {
        for_each_covered_pixel(
            snap_corners(triangle), {small.width, small.height},
            [&](int x, int y, vec3) { small.at(x, y) = to_color(triangle.colors[1]); });
    }
    magnify(image, small);
}

void run(const Stage& stage) {
    stage.still([](Image& frame) {
        draw_halves(frame, {"one owner for each pixel", draw_owners},
                    {"colours mixed by weights", draw_blended});
    });
}

int main(int argc, char** argv) {
    return run_stage(argc, argv, {}, run);
}
