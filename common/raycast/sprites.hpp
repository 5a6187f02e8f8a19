// Sprites: flat pictures, one unit square, that stand on the floor and always face the camera.
#pragma once

#include "image/atlas.hpp"
#include "image/texture.hpp"
#include "raycast/fog.hpp"
#include "raycast/hit.hpp"
#include "raycast/wall_column.hpp"

struct Sprite {
    vec2 position;
    int tile;
};

// A sprite as the camera sees it.
struct Billboard {
    float distance;
    float left;  // in pixels, like `size`
    float size;
    int tile;
};

// Those ahead of the camera, farthest first, so that nearer ones are painted over them.
inline std::vector<Billboard> project_sprites(const Camera& camera,
                                              const std::vector<Sprite>& sprites) {
    std::vector<Billboard> billboards;
    for (const Sprite& sprite : sprites) {
        const vec2 offset = sprite.position - camera.position;
        const float distance = dot(offset, camera.forward);
        if (distance < 0.2f) continue;  // behind the camera, or so near that it would be huge
        const float size = camera.focal_length / distance;
        const float middle = camera.width / 2.0f + dot(offset, camera.right) * size;
        if (middle + size < 0 || middle - size > camera.width) continue;  // out of view
        billboards.push_back({distance, middle - size / 2, size, sprite.tile});
    }
    // Sorts by the field `distance`, greatest first. "Stable" keeps equal ones in their order.
    std::ranges::stable_sort(billboards, std::greater(), &Billboard::distance);
    return billboards;
}

// The columns whose centres lie on the billboard.
inline Span billboard_columns(const Camera& camera, const Billboard& billboard) {
    const float left = std::max(billboard.left, 0.0f);
    const float right = std::min<float>(billboard.left + billboard.size, camera.width);
    return {first_pixel_from(left), first_pixel_from(right)};
}

// A colour's top byte is its alpha: how much of what is behind it hides.
inline float opacity(Color texel) {
    return (texel >> 24) / 255.0f;
}

inline void draw_billboard(Image& view, const Camera& camera, const std::vector<Hit>& hits,
                           const Billboard& billboard, const Image& tile) {
    const Span columns = billboard_columns(camera, billboard);
    const Span rows = wall_rows(camera, billboard.distance);
    const float fog = fog_at(billboard.distance);
    for (int column = columns.first; column < columns.end; ++column) {
        if (hits[column].distance < billboard.distance) continue;  // a wall is in front
        const float along = (column + 0.5f - billboard.left) / billboard.size;
        for (int row = rows.first; row < rows.end; ++row) {
            const Color texel = sample(tile, {along, down_wall(camera, billboard.distance, row)});
            Color& pixel = view.at(column, row);
            pixel = blend(pixel, blend(texel, fog_color, fog), opacity(texel));
        }
    }
}

inline void draw_sprites(Image& view, const Camera& camera, const std::vector<Hit>& hits,
                         const std::vector<Sprite>& sprites, const Atlas& atlas) {
    for (const Billboard& billboard : project_sprites(camera, sprites)) {
        draw_billboard(view, camera, hits, billboard, atlas.tile(billboard.tile));
    }
}
