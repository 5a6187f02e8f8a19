#include "io/tile_sheet.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <numeric>

namespace {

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

// Whether whole tiles fill the picture, and all that lies between and around them is one colour.
bool has_gutters(const Image& picture, const TileGrid& grid) {
    const bool is_row = grid.tiles_in(picture.width) > 1;
    if (!is_row && grid.tiles_in(picture.height) < 2) return false;
    const Color gutter =
        Lines{picture, is_row}.at(grid.spacing > 0 ? grid.margin + grid.side : 0, 0);
    for (const Lines lines : {Lines{picture, true}, Lines{picture, false}}) {
        const int tiles = grid.tiles_in(lines.count());
        const int end = grid.start_of(tiles) - grid.spacing;
        if (tiles < 1 || lines.count() - end != grid.margin) return false;
        if (lines.is_all(grid.margin + grid.side / 2, gutter)) return false;  // a blank, not a tile
        for (int line = 0; line < lines.count(); ++line) {
            const bool in_tile = line >= grid.margin && line < end &&
                                 (line - grid.margin) % (grid.side + grid.spacing) < grid.side;
            if (!in_tile && !lines.is_all(line, gutter)) return false;
        }
    }
    return true;
}

std::optional<TileGrid> find_gutters(const Image& picture, int least_side, int most_side) {
    for (int side = least_side; side <= most_side; ++side) {
        for (int margin = 0; margin <= 4; ++margin) {
            // With no spacing, a margin says nothing about the side.
            for (int spacing = margin > 0 && least_side == most_side ? 0 : 1; spacing <= 4;
                 ++spacing) {
                if (has_gutters(picture, {side, spacing, margin}))
                    return TileGrid{side, spacing, margin};
            }
        }
    }
    return std::nullopt;
}

// Where two tiles meet, the picture changes more than it does just beside, or else not at all.
bool has_seams(const Image& picture, int side) {
    double on_seams = 0;
    double beside = 0;
    int seams = 0;
    for (const Lines lines : {Lines{picture, true}, Lines{picture, false}}) {
        for (int line = side; line < lines.count(); line += side, ++seams) {
            on_seams += lines.step_at(line);
            for (const int away : {-3, -2, 2, 3}) beside += lines.step_at(line + away) / 4;
        }
    }
    return on_seams > 1.25 * beside + 3 * seams || on_seams == 0;
}

}  // namespace

std::optional<TileGrid> find_tiles(const Image& picture, std::optional<int> side) {
    constexpr int least_side = 8;
    const int shorter = std::min(picture.width, picture.height);
    if (side) {
        const bool fits = picture.width % *side == 0 && picture.height % *side == 0;
        return fits ? TileGrid{*side}
                    : find_gutters(picture, *side, *side).value_or(TileGrid{*side});
    }
    const int divisor = std::gcd(picture.width, picture.height);
    if (shorter < 2 * least_side) return TileGrid{divisor};
    if (picture.width == picture.height) {
        // A single tile may have a grid painted on it, but then its side is a power of two.
        if (std::has_single_bit(static_cast<unsigned>(shorter))) return TileGrid{shorter};
        return find_gutters(picture, least_side, shorter).value_or(TileGrid{shorter});
    }

    // Tiles of 16 with a line between them are 17 apart, so a sheet with spacing seldom has sides
    // with a large divisor. A small one may be chance.
    const bool is_seamed = divisor >= least_side && has_seams(picture, divisor);
    if (is_seamed && divisor >= 2 * least_side) return TileGrid{divisor};
    if (const auto grid = find_gutters(picture, least_side, shorter)) return grid;
    return is_seamed ? std::optional(TileGrid{divisor}) : std::nullopt;
}
