// The outline of a grid of samples, one square at a time.
#include "march/square_cases.hpp"
#include "overlay/square_sheet.hpp"
#include "raster/triangle.hpp"
#include "stage/stage.hpp"

vec2 middle_of_side(int side) {
    return vec2(square_corners[side] + square_corners[(side + 1) % 4]) / 2.0f;
}

// A convex polygon is a fan of triangles from its first point. A Place is where a square goes in
// the picture: place(point) turns a point of the unit square into a pixel.
void fill_polygon(Image& image, const Place& place, const std::vector<vec2>& points) {
    for (std::size_t i = 2; i < points.size(); ++i) {
        const Corners corners = {snap(place(points[0])), snap(place(points[i - 1])),
                                 snap(place(points[i]))};
        for_each_covered_pixel(corners, {image.width, image.height},
                               [&](int x, int y, vec3) { image.at(x, y) = ink::teal; });
    }
}

void draw_square(Image& image, const Place& place, int number) {
    if (number == 15) fill_polygon(image, place, {square_corners.begin(), square_corners.end()});
    for (const Segment segment : square_segments(number)) {
        std::vector<vec2> piece = {middle_of_side(segment.from)};
        for (int side = segment.from; side != segment.to; side = (side + 1) % 4) {
            piece.emplace_back(square_corners[(side + 1) % 4]);
        }
        piece.push_back(middle_of_side(segment.to));
        fill_polygon(image, place, piece);
        draw_stroke(image, place(piece.front()), place(piece.back()),
                    std::min(place.side / 12, 2.0f), ink::gold);
    }
}

void draw_cases(Image& image) {
    for (int number = 0; number < 16; ++number) {
        const Place place = draw_card(image, number);
        draw_square(image, place, number);
        draw_corner_dots(image, place, number);
    }
}

// Squares lie between samples, so there is one more of them each way, starting at -1.
void draw_field(Image& image, const Field& field) {
    const Place first = fit_squares(image, {field.width + 1, field.height + 1});
    for (int y = -1; y < field.height; ++y) {
        for (int x = -1; x < field.width; ++x) {
            draw_square(image, {first({x + 1, y + 1}), first.side},
                        square_case(field, {x, y}, 0.5f));
        }
    }
}

void run(const Stage& stage) {
    const Field field = wall_field(stage.map_file("maps/cave.txt"));
    stage.still([&](Image& frame) {
        draw_halves(frame, {"the 16 cases", draw_cases},
                    {"a map made of them", [&](Image& image) { draw_field(image, field); }});
    });
}

int main(int argc, char** argv) {
    return run_stage(argc, argv, {Option::map}, run);
}
