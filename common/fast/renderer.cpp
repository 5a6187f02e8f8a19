#include "fast/renderer.hpp"

#include "fast/cover.hpp"
#include "fast/shade.hpp"

namespace {

// Returns whether there is anything to draw in the band.
bool start(Band& band, const Binner& binner, int number, int top, int bottom) {
    band.box = {{INT_MAX, top}, {-1, bottom}};
    for (const Bins& job : binner.jobs) {
        band.box.first.x = std::min(band.box.first.x, job.bands[number].first_x);
        band.box.last.x = std::max(band.box.last.x, job.bands[number].last_x);
    }
    if (band.box.last.x < 0) return false;
    band.stride = ((band.box.last.x - band.box.first.x) / 16 + 3) * 16;
    band.nearness.assign(band.stride * band_height, 0);
    band.owners.assign(band.stride * band_height, 0);
    band.pieces.assign(1, nullptr);
    return true;
}

}  // namespace

void Renderer::draw(Image& image, const Viewpoint& view, const Model& model, const Light& light,
                    const std::vector<Blocker>& blockers) {
    const ivec2 size(image.width, image.height);
    const Pass pass{world_to_clip(view, size), size, faces, blockers.empty() ? &light : nullptr};
    surfaces.bin_model(model, pass);
    shadows.bin_shadows(blockers, vec4(light.toward, 0), pass);

    // A band belongs to one thread from start to finish, so nothing needs a lock.
    in_parallel(std::ssize(surfaces.jobs[0].bands), [&](int number) {
        const int top = number * band_height;
        const int bottom = std::min(top + band_height, size.y) - 1;
        for (int y = top; y <= bottom && backdrop; ++y) backdrop(&image.at(0, y), y);
        thread_local Band band;
        if (!start(band, surfaces, number, top, bottom)) return;
        for (const Bins& job : surfaces.jobs) lanes::find_owners(band, job.bands[number].pieces);
        if (band.pieces.size() > 1) {
            band.stencil.assign(band.owners.size(), 0);
            for (const Bins& job : shadows.jobs) lanes::count_walls(band, job.bands[number].pieces);
        }
        finish_band(image, band, light);
    });
}
