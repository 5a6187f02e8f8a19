#include "fast/cover.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "fast/cover.cpp"
#include <hwy/foreach_target.h>

#include "fast/edge_lanes.hpp"

HWY_BEFORE_NAMESPACE();
namespace lanes::HWY_NAMESPACE {

// Calls visit(lanes, index, inside, nearness) for `count` vectors, going right or down from (x, y).
template <typename Number, bool downward, typename Visit>
HWY_INLINE void sweep(const Band& band, const std::array<Edge, 3>& edges, vec3 at_corners, int x,
                      int y, int count, Visit visit) {
    const typename EdgeLanes<Number>::Floats floats;
    const auto per_area = Set(floats, 1.0f / area_of(edges));
    const auto least_a = Set(floats, edges[0].threshold());
    const auto least_b = Set(floats, edges[1].threshold());
    const auto least_c = Set(floats, edges[2].threshold());
    EdgeLanes<Number> a(edges[0], x, y), b(edges[1], x, y), c(edges[2], x, y);
    const int step = downward ? band.stride : EdgeLanes<Number>::count;
    HWY_UNROLL(1)
    for (int index = band.index_of(x, y), end = index + count * step; index < end; index += step) {
        visit(floats, index,
              And(And(a.values() >= least_a, b.values() >= least_b), c.values() >= least_c),
              a.values() * per_area * Set(floats, at_corners[0]) +
                  b.values() * per_area * Set(floats, at_corners[1]) +
                  c.values() * per_area * Set(floats, at_corners[2]));
        if (downward) a.step_down(), b.step_down(), c.step_down();
        if (!downward) a.step_right(), b.step_right(), c.step_right();
    }
}

template <typename Number, typename Visit>
HWY_INLINE void sweep_rows(const Band& band, const std::array<Edge, 3>& edges, vec3 at_corners,
                           const PixelBox& box, Visit visit) {
    for (int y = box.first.y; y <= box.last.y; ++y) {
        const PixelBox row = narrow_to_row(box, edges, y);
        const int count =
            (row.last.x - row.first.x + EdgeLanes<Number>::count) / EdgeLanes<Number>::count;
        sweep<Number, false>(band, edges, at_corners, row.first.x, y, count, visit);
    }
}

// A small triangle's box is swept in columns, often just one. A large one is narrowed row by row.
template <typename Visit>
HWY_INLINE void cover(const Band& band, const Piece& piece, Visit visit) {
    const std::array<Edge, 3> edges = inward_edges(piece.corners);
    const PixelBox box = band.part_of(piece.corners);
    if (area_of(edges) == 0) return;
    const auto [a, b, c] = piece.corners;
    const ivec2 extent = max(a, max(b, c)) - min(a, min(b, c));
    if (extent.x < 96 * subpixels && extent.y < 192 * subpixels) {
        for (int x = box.first.x; x <= box.last.x; x += EdgeLanes<float>::count) {
            sweep<float, true>(band, edges, piece.nearness, x, box.first.y,
                               box.last.y - box.first.y + 1, visit);
        }
    } else if (floats_are_exact(edges)) {
        sweep_rows<float>(band, edges, piece.nearness, box, visit);
    } else {
        sweep_rows<double>(band, edges, piece.nearness, box, visit);
    }
}

HWY_FLATTEN void find_owners(Band& band, const std::vector<Piece>& pieces) {
    float* const buffer = band.nearness.data();
    int* const owners = band.owners.data();
    for (const Piece& piece : pieces) {
        const int owner = static_cast<int>(piece.color != 0 ? piece.color : band.pieces.size());
        if (piece.color == 0) band.pieces.push_back(&piece);
        cover(band, piece, [=](auto floats, int index, auto inside, auto nearness) HWY_ATTR {
            const Rebind<int, decltype(floats)> ints;
            const auto old = LoadU(floats, buffer + index);
            const auto wins = And(inside, nearness > old);
            StoreU(IfThenElse(wins, nearness, old), floats, buffer + index);
            StoreU(
                IfThenElse(RebindMask(ints, wins), Set(ints, owner), LoadU(ints, owners + index)),
                ints, owners + index);
        });
    }
}

HWY_FLATTEN void count_walls(Band& band, const std::vector<Piece>& walls) {
    const float* const buffer = band.nearness.data();
    int* const stencil = band.stencil.data();
    for (const Piece& wall : walls) {
        const int exits = wall.in_full().is_front() ? -1 : +1;
        cover(band, wall, [=](auto floats, int index, auto inside, auto nearness) HWY_ATTR {
            const Rebind<int, decltype(floats)> ints;
            const auto behind =
                RebindMask(ints, And(inside, nearness <= LoadU(floats, buffer + index)));
            StoreU(LoadU(ints, stencil + index) + IfThenElseZero(behind, Set(ints, exits)), ints,
                   stencil + index);
        });
    }
}

}  // namespace lanes::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace lanes {
HWY_EXPORT(find_owners);
HWY_EXPORT(count_walls);

void find_owners(Band& band, const std::vector<Piece>& pieces) {
    HWY_DYNAMIC_DISPATCH(find_owners)(band, pieces);
}

void count_walls(Band& band, const std::vector<Piece>& walls) {
    HWY_DYNAMIC_DISPATCH(count_walls)(band, walls);
}
}  // namespace lanes
#endif
