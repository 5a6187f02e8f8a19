#include "fast/renderer.hpp"

#include <cstring>

#include "fast/cover.hpp"
#include "fast/parallel.hpp"
#include "fast/shade.hpp"

namespace {

template <typename Item>
void clear(std::vector<Item>& items, int count) {
    items.resize(std::max<std::size_t>(items.size(), count));
    std::memset(items.data(), 0, count * sizeof(Item));
}

// Returns whether there is anything to draw in the band.
bool start(Band& band, const Binner& binner, int number, ivec2 size) {
    band.box = {{size.x, number * band_height},
                {-1, std::min(size.y, (number + 1) * band_height) - 1}};
    for (const Bins& job : binner.jobs) {
        band.box.first.x = std::min(band.box.first.x, job.bands[number].first_x);
        band.box.last.x = std::max(band.box.last.x, job.bands[number].last_x);
    }
    if (band.box.last.x < 0) return false;
    band.stride = ((band.box.last.x - band.box.first.x) / 16 + 3) * 16;
    clear(band.depths, band.stride * band_height);
    clear(band.owners, band.stride * band_height);
    band.pieces.assign(1, nullptr);
    return true;
}

}  // namespace

void Renderer::draw(Image& image, const Viewpoint& view, const Model& model, const Light& light,
                    const std::vector<Caster>& casters) {
    const ivec2 size(image.width, image.height);
    const mat4 to_clip = world_to_clip(view, size);
    surfaces.bin_model(model, {to_clip, size, faces, casters.empty() ? &light : nullptr});
    if (!casters.empty()) shadows.bin_shadows(casters, vec4(light.toward, 0), to_clip, size);

    // A band belongs to one thread from start to finish, so nothing needs a lock.
    in_parallel(std::ssize(surfaces.jobs[0].bands), [&](int number) {
        const int end = std::min(size.y, (number + 1) * band_height);
        for (int y = number * band_height; y < end && backdrop; ++y) backdrop(&image.at(0, y), y);
        thread_local Band band;
        if (!start(band, surfaces, number, size)) return;
        for (const Bins& job : surfaces.jobs) find_owners(band, job.bands[number].pieces);
        if (band.pieces.size() > 1) clear(band.stencil, band.stride * band_height);
        for (const Bins& job : shadows.jobs) {
            if (!casters.empty() && band.pieces.size() > 1) {
                count_walls(band, job.bands[number].pieces);
            }
        }
        for (int y = number * band_height; y < end; ++y) {
            finish_row(band, y, light, &image.at(0, y));
        }
    });
}
