#include "stage/choose_sprites.hpp"

#include "io/image_file.hpp"

std::vector<Sprite> choose_sprites(const Stage& stage) {
    std::vector<Sprite> sprites;
    for (const MapFile::Thing& thing : stage.map_file().things) {
        const std::size_t tile = std::string_view("blmg").find(thing.letter);
        if (tile == std::string_view::npos) continue;
        sprites.push_back({vec2(thing.x, thing.y) + 0.5f, static_cast<int>(tile)});
    }
    return sprites;
}

Atlas load_sprite_atlas() {
    const Image picture = load_image(course_folder() / "textures/sprites.png");
    return cut_into_tiles(picture, picture.height);
}
