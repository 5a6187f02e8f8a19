// A grey tile of rock, to be tinted by a surface's own colours.
#pragma once

#include <algorithm>

#include "stage/choose_atlas.hpp"

// With --textures it is that atlas's tile 8, in its own colours.
inline Image rock_texture(const Stage& stage) {
    Image tile = choose_atlas(stage).tile(8);
    if (!stage.options.textures.empty()) return tile;
    // The tile's middle, away from the soot at its top and foot, mirrored so that it repeats.
    Image rock(tile.width, tile.height * 3 / 2);
    for (int y = 0; y < rock.height; ++y) {
        for (int x = 0; x < rock.width; ++x) {
            const int grey = std::min(
                red(tile.at(x, tile.height / 8 + std::min(y, rock.height - 1 - y))) * 5 / 4 + 24,
                255);
            rock.at(x, y) = rgb(grey, grey, grey);
        }
    }
    return rock;
}
