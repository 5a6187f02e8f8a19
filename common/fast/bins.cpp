#include "fast/bins.hpp"

#include "fast/parallel.hpp"
#include "raster/model_shading.hpp"
#include "world/shadows.hpp"

namespace {

constexpr int batch_size = 256;

void empty(Bins& bins, ivec2 size) {
    bins.bands.resize((size.y + band_height - 1) / band_height);
    for (Bin& bin : bins.bands) {
        bin.pieces.clear();
        bin = {std::move(bin.pieces)};
    }
    bins.cuts.clear();
}

Color flat_color(const Part& part, int number, const Corners& corners, const Light* light) {
    if (light == nullptr) return 0;
    const vec3 normal = face_normal(part.mesh, part.mesh.triangles[number]);
    return lit({part.color, signed_area(corners[0], corners[1], corners[2]) < 0 ? normal : -normal},
               *light);
}

inline void add(Bins& bins, const Piece& piece, ivec2 size) {
    const PixelBox box = box_around(piece.corners, size);
    if (box.first.x > box.last.x || box.first.y > box.last.y) {
        return;  // it lies between pixel centres
    }
    for (unsigned band = box.first.y / band_height;
         band * band_height <= static_cast<unsigned>(box.last.y); ++band) {
        Bin& bin = bins.bands[band];
        bin.pieces.push_back(piece);
        bin.first_x = std::min(bin.first_x, box.first.x);
        bin.last_x = std::max(bin.last_x, box.last.x);
    }
}

[[gnu::noinline]] void add_clipped(Bins& bins, const Part& part, int number, const Pass& pass,
                                   const Light* flat_light) {
    const auto clip = [&](int i) {
        return pass.to_clip * vec4(part.mesh.positions[part.mesh.triangles[number][i]], 1);
    };
    project_triangle(
        number, {clip(0), clip(1), clip(2)}, pass.size, pass.faces, [&](const ScreenTriangle& cut) {
            add(bins,
                {cut.corners, cut.depths, number, flat_color(part, number, cut.corners, flat_light),
                 &part, &bins.cuts.emplace_back(cut.uncut)},
                pass.size);
        });
}

// Whether a triangle is culled is a coin toss, which a CPU predicts badly. So we first list the
// survivors of a batch without any branch, and then deal with those.
[[gnu::flatten]] void add_batch(Bins& bins, const Part& part, const ScreenVertex* projected,
                                int first, int end, const Pass& pass) {
    const bool is_flat = !part.texture && part.normals.empty() && part.colors.empty();
    const Light* flat_light = is_flat ? pass.even_light : nullptr;
    const auto corner = [&](int number, int i) {
        return projected[part.mesh.triangles[number][i]];
    };
    const auto is_cut = [&](int number) {
        return std::min(
                   {corner(number, 0).depth, corner(number, 1).depth, corner(number, 2).depth}) < 0;
    };
    std::array<int, batch_size> survivors;
    int count = 0;
    for (int number = first; number < end; ++number) {
        const bool is_front = signed_area(corner(number, 0).pixel, corner(number, 1).pixel,
                                          corner(number, 2).pixel) < 0;
        survivors[count] = number;
        count += is_front | is_cut(number) | (pass.faces == Faces::both);
    }
    // Short loops also let the CPU work on several triangles at once.
    std::array<Piece, batch_size> pieces;
    for (int i = 0; i < count; ++i) {
        Piece& piece = pieces[i];
        for (int k = 0; k < 3; ++k) {
            const ScreenVertex& vertex = projected[part.mesh.triangles[survivors[i]][k]];
            piece.corners[k] = vertex.pixel;
            piece.depths[k] = vertex.depth;
        }
        piece.number = survivors[i];
        piece.color = 0;
        piece.part = &part;
        piece.uncut = nullptr;
    }
    for (int i = 0; i < count && flat_light; ++i) {
        pieces[i].color = flat_color(part, survivors[i], pieces[i].corners, flat_light);
    }
    for (int i = 0; i < count; ++i) {
        const vec3 depths = pieces[i].depths;
        std::min({depths[0], depths[1], depths[2]}) < 0
            ? add_clipped(bins, part, survivors[i], pass, flat_light)
            : add(bins, pieces[i], pass.size);
    }
}

}  // namespace

void Binner::bin_model(const Model& model, const Pass& pass) {
    vertices.resize(model.size());
    in_parallel(std::ssize(model), [&](int i) {
        const std::span positions(model[i].mesh.positions);
        vertices[i].resize(positions.size());
        in_parallel((positions.size() + 4095) / 4096, [&](std::size_t block) {
            const auto rest = positions.subspan(block * 4096);
            project_vertices(rest.first(std::min<std::size_t>(rest.size(), 4096)), pass.to_clip,
                             pass.size, &vertices[i][block * 4096]);
        });
    });

    std::vector<ivec2> batches;  // a part, and the first triangle
    for (int i = 0; i < std::ssize(model); ++i) {
        for (int first = 0; first < std::ssize(model[i].mesh.triangles); first += batch_size) {
            batches.emplace_back(i, first);
        }
    }
    in_parallel(std::ssize(jobs), [&](int job) {
        empty(jobs[job], pass.size);
        for (std::size_t n = batches.size() * job / jobs.size();
             n < batches.size() * (job + 1) / jobs.size(); ++n) {
            const Part& part = model[batches[n][0]];
            const int end = std::min<int>(batches[n][1] + batch_size, part.mesh.triangles.size());
            add_batch(jobs[job], part, vertices[batches[n][0]].data(), batches[n][1], end, pass);
        }
    });
}

// Counting does not depend on order, so the casters are simply dealt out.
void Binner::bin_shadows(const std::vector<Caster>& casters, vec4 light, const mat4& to_clip,
                         ivec2 size) {
    in_parallel(std::ssize(jobs), [&](int job) {
        empty(jobs[job], size);
        for (std::size_t i = job; i < casters.size(); i += jobs.size()) {
            project_shadow(casters[i], light, to_clip, size, [&](const ScreenTriangle& wall) {
                add(jobs[job], {wall.corners, wall.depths, 0, 0, nullptr, nullptr}, size);
            });
        }
    });
}
