#include "fast/shade.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "fast/shade.cpp"
#include <hwy/foreach_target.h>

#include "fast/edge_lanes.hpp"

HWY_BEFORE_NAMESPACE();
namespace lanes::HWY_NAMESPACE {

// surface_at() and lit(), step for step: the same operations in the same order give the same bytes.
template <typename Floats, typename V = Vec<Floats>>
HWY_INLINE auto shade(Floats floats, const Piece& piece, const Light& light, std::array<V, 3> w,
                      Mask<Floats> in_sun) {
    const Rebind<int, Floats> ints;
    const Part& part = *piece.part;
    const Triangle& triangle = part.mesh.triangles[piece.number];
    const auto all = [&](float value) HWY_ATTR { return Set(floats, value); };
    const auto mixed = [&](float a, float b, float c)
                           HWY_ATTR { return all(a) * w[0] + all(b) * w[1] + all(c) * w[2]; };
    const auto between = [&](const auto& values, int i) HWY_ATTR {
        return mixed(values[triangle[0]][i], values[triangle[1]][i], values[triangle[2]][i]);
    };

    for (int i = 0; i < 3; ++i) w[i] *= all(piece.depths[i]);
    const V sum = w[0] + w[1] + w[2];
    for (V& weight : w) weight /= sum;
    if (const mat3* m = piece.uncut) {
        w = {mixed((*m)[0].x, (*m)[1].x, (*m)[2].x), mixed((*m)[0].y, (*m)[1].y, (*m)[2].y),
             mixed((*m)[0].z, (*m)[1].z, (*m)[2].z)};
    }

    std::array<V, 3> normal;
    if (part.normals.empty()) {
        const vec3 face = face_normal(part.mesh, triangle);
        normal = {all(face.x), all(face.y), all(face.z)};
    } else {
        normal = {between(part.normals, 0), between(part.normals, 1), between(part.normals, 2)};
        const V size = Sqrt(normal[0] * normal[0] + normal[1] * normal[1] + normal[2] * normal[2]);
        for (V& coordinate : normal) {
            coordinate = IfThenElse(size > all(0), coordinate / size, coordinate);
        }
    }
    const V side = all(piece.in_full().is_front() ? 1 : -1);
    const V facing = side * (normal[0] * all(light.toward.x) + normal[1] * all(light.toward.y) +
                             normal[2] * all(light.toward.z));
    const V lambert = IfThenElseZero(in_sun, Max(facing, all(0)));
    const V sky = all(0.8f) + all(0.2f) * side * normal[1];

    auto texel = Zero(ints);
    if (const Image* texture = part.texture.get()) {
        const auto number = [&](V place, int count) HWY_ATTR {
            return Clamp(ConvertTo(ints, (place - Floor(place)) * all(count)), Zero(ints),
                         Set(ints, count - 1));
        };
        const auto index =
            number(between(part.uvs, 0), texture->width) +
            number(between(part.uvs, 1), texture->height) * Set(ints, texture->width);
        texel = GatherIndex(ints, reinterpret_cast<const int*>(texture->pixels.data()), index);
    }
    auto packed = Set(ints, -1);
    for (int i = 0; i < 3; ++i) {
        V color = all(part.color[i]);
        if (!part.colors.empty()) color *= between(part.colors, i);
        if (part.texture) {
            color *= ConvertTo(floats, ShiftRightSame(texel, 16 - 8 * i) & Set(ints, 255)) *
                     all(1.0f / 255);
        }
        color *= all(light.sun[i]) * lambert + all(light.ambient[i]) * sky;
        packed = ShiftLeft<8>(packed) |
                 NearestInt(Min(IfThenElseZero(color > all(0), color), all(1)) * all(255));
    }
    return packed;
}

// From pixel x, for as long as each vector has some pixel of the same owner.
template <typename Number>
HWY_INLINE void shade_run(Band& band, const std::array<Edge, 3>& edges, int x, int y,
                          const Light& light) {
    const typename EdgeLanes<Number>::Floats floats;
    const Rebind<int, decltype(floats)> ints;
    const int owner = band.owners[band.index_of(x, y)];
    const Piece piece = *band.pieces[owner];
    const auto per_area = Set(floats, 1.0f / area_of(edges));
    EdgeLanes<Number> a(edges[0], x, y), b(edges[1], x, y), c(edges[2], x, y);
    for (int index = band.index_of(x, y);; index += EdgeLanes<Number>::count) {
        const auto owners = LoadU(ints, &band.owners[index]);
        const auto in_sun = RebindMask(floats, LoadU(ints, &band.stencil[index]) == Zero(ints));
        const auto colors =
            shade(floats, piece, light,
                  {a.values() * per_area, b.values() * per_area, c.values() * per_area}, in_sun);
        StoreU(IfThenElse(owners == Set(ints, owner), colors, owners), ints, &band.owners[index]);
        if (band.owners[index + EdgeLanes<Number>::count] != owner) return;
        a.step_right(), b.step_right(), c.step_right();
    }
}

HWY_FLATTEN void finish_row(Band& band, int y, const Light& light, int* row) {
    const ScalableTag<int> ints;
    const int count = static_cast<int>(Lanes(ints));
    const int* const owners = &band.owners[band.index_of(band.box.first.x, y)];
    const int width = band.box.last.x + 1 - band.box.first.x;
    for (int i = 0; i < width && band.pieces.size() > 1;) {
        const int lane =
            static_cast<int>(FindFirstTrue(ints, LoadU(ints, owners + i) > Zero(ints)));
        i += lane < 0 ? count : lane;
        if (lane < 0 || i >= width) continue;
        const std::array<Edge, 3> edges = inward_edges(band.pieces[owners[i]]->corners);
        floats_are_exact(edges) ? shade_run<float>(band, edges, band.box.first.x + i, y, light)
                                : shade_run<double>(band, edges, band.box.first.x + i, y, light);
    }
    row += band.box.first.x;
    int i = 0;
    for (; i + count <= width; i += count) {
        const auto colors = LoadU(ints, owners + i);
        StoreU(IfThenElse(colors == Zero(ints), LoadU(ints, row + i), colors), ints, row + i);
    }
    for (; i < width; ++i) row[i] = owners[i] == 0 ? row[i] : owners[i];
}

}  // namespace lanes::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace lanes {
HWY_EXPORT(finish_row);
}  // namespace lanes
using namespace lanes;

void finish_row(Band& band, int y, const Light& light, Color* row) {
    HWY_DYNAMIC_DISPATCH(finish_row)(band, y, light, reinterpret_cast<int*>(row));
}
#endif
