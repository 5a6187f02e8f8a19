// The rasterizer against llvmpipe.
#include <cstring>

#include "bench.hpp"
#include "castmarch/compare/difference.hpp"
#include "fast/cubes.hpp"
#include "fast/renderer.hpp"
#include "geometry/vertex_normals.hpp"
#include "io/text.hpp"
#include "llvmpipe.hpp"
#include "scenes/shadow_scene.hpp"
#include "scenes/workshop.hpp"

namespace {

constexpr ivec2 full_hd = {1920, 1080};
const Viewpoint outside = {{1.75f, 1.35f, 2.6f}, {0, 0, 0}, 60};

// In a cube of side 1 around the origin.
Part gyroid_part(int side, int periods) {
    Part part{fast_marching_cubes(gyroid(side, periods), 0)};
    for (vec3& position : part.mesh.positions) {
        position = ((position + 0.5f) / vec3(side) - 0.5f) * 1.25f;
    }
    part.color = {0.9f, 0.7f, 0.4f};
    return part;
}

Part textured(Part part) {
    part.normals = vertex_normals(part.mesh);
    for (const vec3 position : part.mesh.positions) {
        part.uvs.emplace_back(4 * (position.x + position.z), 4 * position.y);
    }
    part.color = vec3(1);
    part.texture = load_materials().at("brick").texture;
    return part;
}

void race(Table& table, const std::string& name, const Part& part, const Viewpoint& view,
          ivec2 size = full_hd, const Light& light = {},
          const std::vector<Blocker>& blockers = {}) {
    const Model model = {part};
    Renderer renderer{Faces::front,
                      [&](Color* row, int) { std::memset(row, 0, size.x * sizeof(Color)); }};
    Image frame(size.x, size.y);
    const double ours = median_ms([&] { renderer.draw(frame, view, model, light, blockers); });
    const PeerResult peer = draw_with_llvmpipe(size, view, part, light, blockers);

    // The peer's flat colours come from a vertex's normal, so for those only coverage is compared.
    const bool same_shading = part.texture || !part.colors.empty();
    double covered = 0;
    double agree = 0;
    for (std::size_t i = 0; i < frame.pixels.size(); ++i) {
        covered += frame.pixels[i] != 0;
        agree += same_shading ? channel_distance(frame.pixels[i], peer.frame.pixels[i]) <= 8
                              : (frame.pixels[i] != 0) == (peer.frame.pixels[i] != 0);
    }
    const auto percent = [&](double count) {
        return number_text(std::floor(count * 1000 / frame.pixels.size()) / 10) + "%";
    };
    table.add(name + std::to_string(part.mesh.triangles.size()) + " triangles", ours, peer.ms,
              percent(covered) + " covered, " + percent(agree) + " agree");
}

}  // namespace

void bench_triangles() {
    const std::vector<Part> gyroids = {gyroid_part(12, 1), gyroid_part(29, 2), gyroid_part(62, 4),
                                       gyroid_part(122, 4), gyroid_part(238, 4)};
    {
        Table table("Flat gyroids, 1920x1080", "llvmpipe");
        for (const Part& part : gyroids) race(table, "", part, outside);
    }
    {
        Table table("Textured and smooth, and shadows", "llvmpipe");
        for (const Part& part : gyroids) race(table, "", textured(part), outside);
        const World world = landscape_world(1);
        Mesh land;
        for (const auto& [place, chunk] : world) {
            const std::vector<vec3>& at = chunk.open.positions;
            for (const auto [a, b, c] : chunk.open.triangles) {
                land.triangles.push_back(
                    {land.add_vertex(at[a]), land.add_vertex(at[b]), land.add_vertex(at[c])});
            }
        }
        race(table, "shadow-volumes, ", painted_land(land), landscape_view, full_hd, evening_light,
             blockers_of(world, Lids::capped));
    }
    Table table("Other views", "llvmpipe");
    const Viewpoint inside = {{0.1f, -0.1f, 0.2f}, {-1, 0, -1}, 90, 0.002f};
    race(table, "From inside, ", gyroids[2], inside);
    race(table, "640x480, ", gyroids[2], outside, {640, 480});
    race(table, "3840x2160, ", gyroids[2], outside, {3840, 2160});
    race(table, "Filling the screen, ", Part{box(vec3(-1.4f), vec3(1.4f))}, outside);
    race(table, "The same textured, ", textured(Part{box(vec3(-1.4f), vec3(1.4f))}), outside);
}
