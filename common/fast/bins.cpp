#include "fast/bins.hpp"

#include "raster/model_shading.hpp"
#include "world/shadows.hpp"

namespace {

constexpr int batch_size = 256;

// For a piece that needs no shader, because all its pixels are alike.
Color flat_color(const Piece& piece, const Light& light) {
    const vec3 normal = face_normal(piece.part->mesh, piece.part->mesh.triangles[piece.number]);
    return lit({piece.part->color, piece.in_full().is_front() ? normal : -normal}, light);
}

[[gnu::noinline]] void add_clipped(Bins& bins, const Piece& whole, const Pass& pass, bool is_flat) {
    const Mesh& mesh = whole.part->mesh;
    const auto clip = [&](int i) {
        return pass.to_clip * vec4(mesh.positions[mesh.triangles[whole.number][i]], 1);
    };
    project_triangle(whole.number, {clip(0), clip(1), clip(2)}, pass.size, pass.faces,
                     [&](const ScreenTriangle& cut) {
                         Piece piece{cut.corners, cut.nearness,
                                     cut.number,  0,
                                     whole.part,  &bins.cuts.emplace_back(cut.to_whole_weights)};
                         if (is_flat) piece.color = flat_color(piece, *pass.even_light);
                         bins.add(piece, pass.size);
                     });
}

// Whether a triangle is culled is a coin toss, and a CPU is slow at a branch that it cannot guess.
// So each is written to the list, and only the count says whether it stays.
void add_batch(Bins& bins, const Part& part, const ScreenVertex* projected, int first,
               const Pass& pass) {
    const int end = std::min<int>(first + batch_size, part.mesh.triangles.size());
    const auto needs_clipping = [](vec3 nearness) {
        return std::min({nearness[0], nearness[1], nearness[2]}) < 0;
    };
    std::array<Piece, batch_size> pieces;
    int count = 0;
    for (int number = first; number < end; ++number) {
        const Triangle& triangle = part.mesh.triangles[number];
        const ScreenVertex &a = projected[triangle[0]], &b = projected[triangle[1]],
                           &c = projected[triangle[2]];
        const vec3 nearness(a.nearness, b.nearness, c.nearness);
        pieces[count] = {{a.pixel, b.pixel, c.pixel}, nearness, number, 0, &part, nullptr};
        const bool is_front = signed_area(a.pixel, b.pixel, c.pixel) < 0;
        const bool is_cut = needs_clipping(nearness);
        count += is_front | is_cut | (pass.faces == Faces::both);  // | has no branch to guess wrong
    }
    const bool is_flat =
        pass.even_light && !part.texture && part.normals.empty() && part.colors.empty();
    for (int i = 0; is_flat && i < count; ++i)
        pieces[i].color = flat_color(pieces[i], *pass.even_light);
    for (const Piece& piece : std::span(pieces).first(count)) {
        needs_clipping(piece.nearness) ? add_clipped(bins, piece, pass, is_flat)
                                       : bins.add(piece, pass.size);
    }
}

}  // namespace

void Binner::bin_model(const Model& model, const Pass& pass) {
    vertices.resize(model.size());
    in_parallel(std::ssize(model), [&](int i) {
        project_vertices(model[i].mesh.positions, pass.to_clip, pass.size, vertices[i]);
    });

    std::vector<std::pair<int, int>> batches;  // a part, and the first triangle
    for (int i = 0; i < std::ssize(model); ++i) {
        for (int first = 0; first < std::ssize(model[i].mesh.triangles); first += batch_size) {
            batches.emplace_back(i, first);
        }
    }
    in_parallel(std::ssize(jobs), [&](int job) {
        jobs[job].clear(pass.size);
        const std::size_t end = batches.size() * (job + 1) / jobs.size();
        for (std::size_t n = batches.size() * job / jobs.size(); n < end; ++n) {
            const int part = batches[n].first;
            vectorized([&] {
                add_batch(jobs[job], model[part], vertices[part].data(), batches[n].second, pass);
            });
        }
    });
}

// Counting does not depend on order, so the blockers are simply dealt out.
void Binner::bin_shadows(const std::vector<Blocker>& blockers, vec4 light, const Pass& pass) {
    in_parallel(std::ssize(jobs), [&](int job) {
        jobs[job].clear(pass.size);
        for (std::size_t i = job; i < blockers.size(); i += jobs.size()) {
            project_shadow(
                blockers[i], light, pass.to_clip, pass.size, [&](const ScreenTriangle& wall) {
                    jobs[job].add({wall.corners, wall.nearness, 0, 0, nullptr, nullptr}, pass.size);
                });
        }
    });
}
