#include "fast/shade.hpp"

#include "fast/vectorized.hpp"
#include "raster/model_shading.hpp"

namespace {

constexpr int block_width = 8;  // a block is so many pixels of a row, named by its first
constexpr int batch_blocks = 8;

// A vec3 for each pixel of a batch of blocks, stored so that neighbours' coordinates load together.
struct Vectors {
    std::array<float, batch_blocks * block_width> x, y, z;

    vec3 operator[](int i) const { return {x[i], y[i], z[i]}; }
    void set(int i, vec3 value) { x[i] = value.x, y[i] = value.y, z[i] = value.z; }
};

// Doubles hold the edge functions exactly. A pixel beyond an edge gets harmless weights.
void find_weights(Vectors& weights, const Corners& corners, std::span<const ivec2> blocks) {
    const auto [a, b, c] = inward_edges(corners);
    const glm::dvec3 per_x(a.per_x, b.per_x, c.per_x);
    const float per_area = 1.0f / (a.at_origin + b.at_origin + c.at_origin);
    for (int n = 0; n < std::ssize(blocks); ++n) {
        const auto [x, y] = std::pair(blocks[n].x, blocks[n].y);
        const glm::dvec3 first(a.at(x, y), b.at(x, y), c.at(x, y));
        for (int lane = 0; lane < block_width; ++lane) {
            const vec3 areas = first + per_x * static_cast<double>(lane);
            weights.set(n * block_width + lane, max(areas * per_area, 0.0f));
        }
    }
}

// The steps of surface_at(). Each `if` is asked once for the batch, and leaves a loop with no
// branch.
void find_surfaces(Vectors& colors, Vectors& normals, const Piece& shown,
                   std::span<const ivec2> blocks) {
    const Part& part = *shown.part;
    const ScreenTriangle piece = shown.in_full();
    const Triangle triangle = part.mesh.triangles[piece.number];
    const auto fill = [&](Vectors& vectors, auto value) {
        for (int i = 0; i < std::ssize(blocks) * block_width; ++i) vectors.set(i, value(i));
    };
    Vectors weights;
    find_weights(weights, piece.corners, blocks);
    fill(weights, [&](int i) { return true_weights(piece, weights[i]); });
    fill(colors, [&](int) { return part.color; });
    if (!part.colors.empty()) {
        fill(colors,
             [&](int i) { return colors[i] * interpolate(part.colors, triangle, weights[i]); });
    }
    if (part.texture) {
        fill(colors, [&](int i) {
            const vec2 uv = interpolate(part.uvs, triangle, weights[i]);
            return colors[i] * to_vector(sample_repeating(*part.texture, uv));
        });
    }
    if (part.normals.empty()) {
        fill(normals, [normal = face_normal(part.mesh, triangle)](int) { return normal; });
    } else {
        fill(normals, [&](int i) { return unit(interpolate(part.normals, triangle, weights[i])); });
    }
}

void shade_batch(Band& band, int owner, std::span<const ivec2> blocks, Light light) {
    Vectors colors, normals;
    find_surfaces(colors, normals, *band.pieces[owner], blocks);
    const float side = band.pieces[owner]->in_full().is_front() ? 1 : -1;
    for (int n = 0; n < std::ssize(blocks); ++n) {
        int* const owners = &band.owners[band.index_of(blocks[n].x, blocks[n].y)];
        const int* const stencil = &band.stencil[band.index_of(blocks[n].x, blocks[n].y)];
        for (int lane = 0; lane < block_width; ++lane) {
            const int i = n * block_width + lane;
            const vec3 sun = light.sun * (stencil[lane] == 0 ? 1.0f : 0.0f);
            const int color =
                lit({colors[i], normals[i] * side}, {light.toward, sun, light.ambient});
            owners[lane] = owners[lane] == owner ? color : owners[lane];
        }
    }
}

// Lists the blocks in which the piece kept some pixel, and shades those.
void shade_piece(Band& band, int owner, const Light& light, std::span<ivec2> blocks) {
    const PixelBox box = band.part_of(band.pieces[owner]->corners);
    int count = 0;
    for (int y = box.first.y; y <= box.last.y; ++y) {
        for (int x = box.first.x; x <= box.last.x; x += block_width) {
            const int* const owners = &band.owners[band.index_of(x, y)];
            blocks[count] = {x, y};
            count += std::count(owners, owners + block_width, owner) > 0;
        }
    }
    for (int done = 0; done < count; done += batch_blocks) {
        shade_batch(band, owner, blocks.subspan(done, std::min(batch_blocks, count - done)), light);
    }
}

}  // namespace

void finish_band(Image& image, Band& band, const Light& light) {
    thread_local std::vector<ivec2> blocks;
    blocks.resize(band.owners.size() / block_width);
    vectorized([&] {
        for (int owner = 1; owner < std::ssize(band.pieces); ++owner)
            shade_piece(band, owner, light, blocks);
        const auto [first, last] = band.box;
        for (int y = first.y; y <= last.y; ++y) {
            const int* const colors = &band.owners[band.index_of(first.x, y)];
            Color* const row = &image.at(first.x, y);
            for (int i = 0; i <= last.x - first.x; ++i)
                row[i] = colors[i] == 0 ? row[i] : colors[i];
        }
    });
}
