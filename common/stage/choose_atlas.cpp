#include "stage/choose_atlas.hpp"

#include <numeric>

#include "io/image_file.hpp"

Atlas choose_atlas(const Stage& stage) {
    const Options& options = stage.options;
    const fs::path file = options.textures.empty() ? course_folder() / "textures/walls.png"
                                                   : fs::path(options.textures);
    const Image picture = flattened(load_image(file), rgb(96, 96, 104));
    const std::string size = std::to_string(picture.width) + "x" + std::to_string(picture.height);

    const int side = options.tile.value_or(std::gcd(picture.width, picture.height));
    const int count = (picture.width / side) * (picture.height / side);
    if (count == 0) refuse(file, "is " + size + ", too small for --tile " + std::to_string(side));
    if (count > 65536) {
        refuse(file, "is " + size + ", which makes " + std::to_string(count) + " tiles of side " +
                         std::to_string(side) +
                         ", past the limit of 65536; give the side with --tile N");
    }
    return cut_into_tiles(picture, side);
}
