// Smooth contours from the same samples: move each crossing to where the level really is.
#include "march/contour.hpp"
#include "scenes/hills.hpp"
#include "scenes/on_or_off.hpp"
#include "stage/stage.hpp"

void draw_contour(Image& image, const Place& place, const Field& field, float level, Color color) {
    for (int y = -1; y < field.height; ++y) {
        for (int x = -1; x < field.width; ++x) {
            for (const PlacedSegment& line : contour_in_square(field, {x, y}, level)) {
                draw_stroke(image, place(line.from), place(line.to), place.side / 16, color);
            }
        }
    }
}

void run(const Stage& stage) {
    const Field field = hills(stage.options.seed);
    std::vector<float> levels = {0.3f, 0.45f, 0.65f, 0.88f};
    if (stage.options.iso) levels = {*stage.options.iso};

    const auto draw_midpoints = [&](Image& image) {
        const Place place = draw_samples(image, field);
        for (const float level : levels) {
            draw_contour(image, place, on_or_off(field, level), 0.5f, height_color(level));
        }
    };
    const auto draw_interpolated = [&](Image& image) {
        const Place place = draw_samples(image, field);
        for (const float level : levels) {
            draw_contour(image, place, field, level, height_color(level));
        }
    };
    stage.still([&](Image& frame) {
        draw_halves(frame, {"midpoints", draw_midpoints}, {"interpolated", draw_interpolated});
    });
}

int main(int argc, char** argv) {
    return run_stage(argc, argv, {Option::seed, Option::iso}, run);
}
