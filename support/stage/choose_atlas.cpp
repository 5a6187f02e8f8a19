#include "stage/choose_atlas.hpp"

#include <iostream>
#include <numeric>

#include "image/texture.hpp"
#include "io/image_file.hpp"
#include "io/tile_sheet.hpp"

namespace {

constexpr int first_of_ours = 10;  // the floor, and then the ceiling and the door

Image resized(const Image& picture, int side) {
    Image tile(side, side);
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x)
            tile.at(x, y) = sample(picture, (vec2(x, y) + 0.5f) / vec2(side));
    }
    return tile;
}

// The tiles alone, edge to edge.
Image without_gutters(const Image& picture, const TileGrid& grid) {
    Image packed(grid.tiles_in(picture.width) * grid.side,
                 grid.tiles_in(picture.height) * grid.side);
    const auto source = [&](int pixel) {
        return grid.start_of(pixel / grid.side) + pixel % grid.side;
    };
    for (int y = 0; y < packed.height; ++y) {
        for (int x = 0; x < packed.width; ++x) packed.at(x, y) = picture.at(source(x), source(y));
    }
    return packed;
}

Atlas load_atlas(const fs::path& file, std::optional<int> side) {
    Image picture = load_image(file);
    const std::string size = std::to_string(picture.width) + "x" + std::to_string(picture.height);
    const std::optional<TileGrid> grid = find_tiles(picture, side);
    picture = flattened(std::move(picture), rgb(96, 96, 104));
    if (!grid) {
        std::cerr << file.string() << ": shows no seams, so it is one tile; --tile N cuts it up\n";
        return {{resized(picture, std::min({picture.width, picture.height, 2048}))}};
    }
    const int count = grid->tiles_in(picture.width) * grid->tiles_in(picture.height);
    if (count == 0)
        refuse(file, "is " + size + ", too small for --tile " + std::to_string(grid->side));
    if (count > 65536) {
        refuse(file, "is " + size + ", which makes " + std::to_string(count) + " tiles of side " +
                         std::to_string(grid->side) +
                         ", past the limit of 65536; give the side with --tile N");
    }
    if (!side && grid->side != std::gcd(picture.width, picture.height)) {
        std::cerr << file.string() << ": has tiles of side " << grid->side
                  << "; --tile N gives another\n";
    }
    if (grid->spacing + grid->margin > 0) picture = without_gutters(picture, *grid);
    return cut_into_tiles(picture, grid->side);
}

Atlas our_atlas(std::optional<int> side = {}) {
    return load_atlas(course_folder() / "textures/walls.png", side);
}

// Wall numbers still wrap round, but no wall becomes the floor. All tiles of an atlas have one
// size, and a thirteenfold copy of a huge one would not fit in memory.
void add_our_floor(Atlas& atlas) {
    const std::size_t count = atlas.tiles.size();
    const Atlas ours = our_atlas();
    const int side = std::min(atlas.tiles[0].width, 2048);
    for (Image& tile : atlas.tiles) {
        if (tile.width != side) tile = resized(tile, side);
    }
    while (atlas.tiles.size() < first_of_ours + 3) {
        for (std::size_t i = 0; i < count; ++i) atlas.tiles.push_back(atlas.tiles[i]);
    }
    for (int i = std::max(first_of_ours, static_cast<int>(count)); i < first_of_ours + 3; ++i) {
        atlas.tiles[i] = resized(ours.tile(i), side);
    }
}

}  // namespace

Atlas choose_atlas(const Stage& stage) {
    if (stage.options.textures.empty()) return our_atlas(stage.options.tile);
    Atlas atlas = load_atlas(stage.options.textures, stage.options.tile);
    if (atlas.tiles.size() < first_of_ours + 3) add_our_floor(atlas);
    return atlas;
}
