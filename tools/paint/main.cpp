// Paints the course's textures: `paint-textures textures` from the repository's root.
#include "canvas.hpp"
#include "image/rectangle.hpp"
#include "io/image_file.hpp"

namespace {

// The tile counts across and down must have no common factor, or --tile could not be guessed.
void save_atlas(const fs::path& file, const std::vector<Painting>& paintings, int across) {
    const int count = static_cast<int>(paintings.size());
    Image atlas(across * tile_side, count / across * tile_side);
    for (int i = 0; i < count; ++i) {
        paste(atlas, light_tile(paintings[i]), ivec2(i % across, i / across) * tile_side);
    }
    write_file(file, encode_png(atlas));
}

}  // namespace

int main(int argc, char** argv) {
    return report_errors("paint-textures", [&] {
        if (argc != 2 || argv[1][0] == '-') throw BadInput("usage: paint-textures FOLDER");
        save_atlas(fs::path(argv[1]) / "walls.png", wall_paintings(), 7);
        save_atlas(fs::path(argv[1]) / "sprites.png", sprite_paintings(), 4);
        save_atlas(fs::path(argv[1]) / "outdoors.png", outdoor_paintings(), 8);
        save_atlas(fs::path(argv[1]) / "plants.png", plant_paintings(), 4);
        return 0;
    });
}
