#include "scenes/climates.hpp"

#include "image/atlas.hpp"
#include "image/color_vector.hpp"
#include "io/image_file.hpp"
#include "overlay/sketch.hpp"
#include "scenes/noise.hpp"

namespace {

// Clouds are noise on a flat layer overhead, so they crowd together toward the horizon.
Image panorama(vec3 zenith, vec3 horizon, float cover, unsigned seed) {
    Image image(900, 225);
    std::vector<vec2> bearings(image.width);
    for (int x = 0; x < image.width; ++x) bearings[x] = direction_of((x + 0.5f) * 0.4f);
    for (int y = 0; y < image.height; ++y) {
        const vec2 up = direction_of(90 - (y + 0.5f) * 0.4f);
        const vec3 clear = mix(horizon, zenith, glm::smoothstep(0.0f, 0.45f, up.y));
        for (int x = 0; x < image.width; ++x) {
            const float cloud =
                fractal_noise(vec3(bearings[x] * (4.5f * up.x / (up.y + 0.25f)), 0.5f), seed, 3) +
                cover;
            image.at(x, y) = to_color(
                mix(clear, mix(horizon, vec3(1), 0.75f), glm::smoothstep(0.05f, 0.3f, cloud)));
        }
    }
    return image;
}

}  // namespace

std::vector<Climate> climates(unsigned seed) {
    const Atlas plants = cut_into_tiles(load_image(course_folder() / "textures/plants.png"), 64);
    return {{"temperate",
             {},
             plants.tile(0),
             panorama({0.25f, 0.5f, 0.9f}, {0.74f, 0.86f, 1}, 0, seed)},
            {"desert",
             {{"grass", "sand"},
              {"hills", "dunes"},
              {"timber", "adobe"},
              {"brick", "adobe"},
              {"tiles", "rock"},
              {"slates", "tiles"},
              {"paving", "sandstone"}},
             plants.tile(1),
             panorama({0.3f, 0.6f, 0.86f}, {1, 0.86f, 0.62f}, -0.35f, seed)},
            {"swamp",
             {{"grass", "mud"},
              {"timber", "planks"},
              {"brick", "moss"},
              {"sandstone", "moss"},
              {"tiles", "thatch"},
              {"slates", "thatch"},
              {"paving", "planks"}},
             plants.tile(2),
             panorama({0.32f, 0.44f, 0.44f}, {0.68f, 0.76f, 0.6f}, 0.1f, seed)},
            {"mountain",
             {{"grass", "snow"},
              {"hills", "ice"},
              {"sandstone", "blue stone"},
              {"brick", "blue stone"},
              {"tiles", "snow"},
              {"slates", "snow"}},
             plants.tile(3),
             panorama({0.16f, 0.3f, 0.72f}, {0.9f, 0.76f, 0.86f}, -0.12f, seed)}};
}

void draw_compass(Image& image, float bearing) {
    const float radius = image.height / 13.0f;
    const vec2 centre(image.width - 1.4f * radius, 1.4f * radius);
    const vec2 north = direction_of(-90 - bearing) * radius;
    draw_stroke(image, centre, centre, radius, ink::night, 0.75f);
    draw_stroke(image, centre, centre - north * 0.7f, radius / 12, ink::paper);
    draw_stroke(image, centre, centre + north * 0.3f, radius / 9, ink::coral);
    draw_text(image, centre + north * 0.68f, radius / 2.6f, "N", ink::gold);
}

void draw_panels(Image& frame, const std::function<std::string(Image&, int, int)>& draw) {
    std::ranges::fill(frame.pixels, ink::night);
    const std::array edges = {0, frame.width * 3 / 8, frame.width * 6 / 8, frame.width + 2};
    for (int i = 0; i < 6; ++i) {
        const ivec2 size(edges[i % 3 + 1] - edges[i % 3] - 2, frame.height / 2 - 1);
        if (size.x < 1 || size.y < 1) continue;
        Image panel(size.x, size.y);
        const std::string caption = draw(panel, i % 3, i / 3);
        draw_caption(panel, caption, 22);
        paste(frame, panel, {edges[i % 3], i / 3 * (frame.height - size.y)});
    }
}
