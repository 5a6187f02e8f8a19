#include "io/tile_sheet.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <numeric>

namespace {

constexpr int least_side = 8;

// The picture as a list of its columns, or of its rows.
struct Lines {
    const Image& picture;
    bool are_columns;

    int count() const { return are_columns ? picture.width : picture.height; }
    int length() const { return are_columns ? picture.height : picture.width; }
    Color at(int line, int along) const {
        const Color color = are_columns ? picture.at(line, along) : picture.at(along, line);
        return color >> 24 == 0 ? 0 : color;  // all that is transparent is alike
    }

    bool is_all(int line, Color color) const {
        for (int along = 0; along < length(); ++along) {
            if (at(line, along) != color) return false;
        }
        return true;
    }

    // The mean difference of a pixel from its neighbour in the line before.
    double step_at(int line) const {
        double sum = 0;
        for (int along = 0; along < length(); ++along) {
            const Color a = at(line - 1, along);
            const Color b = at(line, along);
            sum += std::abs(red(a) - red(b)) + std::abs(green(a) - green(b)) +
                   std::abs(blue(a) - blue(b));
        }
        return sum / length();
    }
};

Color gutter_color(const Image& picture, const TileGrid& grid) {
    const bool is_row = grid.tiles_in(picture.width) > 1;
    return Lines{picture, is_row}.at(grid.spacing > 0 ? grid.margin + grid.side : 0, 0);
}

// Whether whole tiles fill the picture, and all that lies between and around them is one colour.
bool has_gutters(const Image& picture, const TileGrid& grid) {
    if (grid.tiles_in(picture.width) * grid.tiles_in(picture.height) < 2) return false;
    const Color gutter = gutter_color(picture, grid);
    for (const Lines lines : {Lines{picture, true}, Lines{picture, false}}) {
        const int end = grid.start_of(grid.tiles_in(lines.count())) - grid.spacing;
        const int left_over = lines.count() - end;
        if (left_over != grid.margin && left_over != grid.spacing) return false;
        if (lines.is_all(grid.margin + grid.side / 2, gutter)) return false;  // a blank, not a tile
        for (int line = 0; line < lines.count(); ++line) {
            const bool in_tile = line >= grid.margin && line < end &&
                                 (line - grid.margin) % grid.pitch() < grid.side;
            if (!in_tile && !lines.is_all(line, gutter)) return false;
        }
    }
    return true;
}

std::optional<TileGrid> find_gutters(const Image& picture, int smallest, int largest) {
    for (int side = smallest; side <= largest; ++side) {
        for (int margin = 0; margin <= 8; ++margin) {
            // With no spacing, a margin says nothing about the side.
            for (int spacing = margin > 0 && smallest == largest ? 0 : 1; spacing <= 8; ++spacing) {
                if (has_gutters(picture, {side, spacing, margin}))
                    return TileGrid{side, spacing, margin};
            }
        }
    }
    return std::nullopt;
}

// Lines of one colour may also be the tiles' own: an outline, or the clear space round a sprite.
bool are_part_of_tiles(const Image& picture, const TileGrid& grid, int divisor) {
    return divisor % grid.pitch() == 0 &&
           (std::has_single_bit(static_cast<unsigned>(grid.pitch())) ||
            gutter_color(picture, grid) == 0);
}

// How much the picture changes at some lines, and just beside them.
struct Seams {
    double on = 0;
    double beside = 0;
    int count = 0;

    void add(const Lines& lines, int first, int pitch) {
        for (int line = first; line < lines.count(); line += pitch, ++count) {
            on += lines.step_at(line);
            for (const int away : {-3, -2, 2, 3}) beside += lines.step_at(line + away) / 4;
        }
    }
};

Seams seams_at(const Image& picture, int side) {
    Seams seams;
    for (const bool are_columns : {true, false}) seams.add({picture, are_columns}, side, side);
    return seams;
}

// Eight tiles by four have the same proportions as two by one. Then the lines inside the larger
// tiles are seams too, both ways, and nearly as strong.
int finest_side(const Image& picture, int side) {
    const Seams known = seams_at(picture, side);
    for (int parts = 2; parts <= 7 && known.on > 0; ++parts) {
        bool divides = side % parts == 0 && side / parts >= least_side;
        for (int i = 2; divides && i < 2 * parts; ++i) {
            Seams inner;
            inner.add({picture, i % 2 == 0}, i / 2 * side / parts, side);
            divides = inner.on > 2 * inner.beside &&
                      inner.on / inner.count > 0.5 * known.on / known.count;
        }
        if (divides) return finest_side(picture, side / parts);
    }
    return side;
}

}  // namespace

std::optional<TileGrid> find_tiles(const Image& picture, std::optional<int> side) {
    const int shorter = std::min(picture.width, picture.height);
    if (side) {
        const bool fits = picture.width % *side == 0 && picture.height % *side == 0;
        return fits ? TileGrid{*side}
                    : find_gutters(picture, *side, *side).value_or(TileGrid{*side});
    }
    const int divisor = std::gcd(picture.width, picture.height);
    const bool is_square = picture.width == picture.height;
    // A single tile may have a grid painted on it, but then its side is a power of two.
    if (shorter < 2 * least_side ||
        (is_square && std::has_single_bit(static_cast<unsigned>(shorter)))) {
        return TileGrid{divisor};
    }
    const std::optional<TileGrid> spaced = find_gutters(picture, least_side, shorter);
    if (spaced && !are_part_of_tiles(picture, *spaced, divisor)) return spaced;
    if (is_square) return TileGrid{divisor};
    if (divisor < least_side) return std::nullopt;

    // Where two tiles meet, the picture changes more than it does just beside, or else not at all.
    const Seams seams = seams_at(picture, divisor);
    if (seams.on > 0 && seams.on <= 1.25 * seams.beside + 3 * seams.count) return std::nullopt;
    return TileGrid{finest_side(picture, divisor)};
}
