// The triangles stage's edge functions, a pixel in each lane. Included once for each instruction
// set.

#include <hwy/highway.h>

#include "raster/edge.hpp"

HWY_BEFORE_NAMESPACE();
namespace lanes::HWY_NAMESPACE {

using namespace hwy::HWY_NAMESPACE;

// An edge function changes by multiples of 256. A float holds such multiples exactly up to 2^32,
// and a double any that we meet. So we step those, and add the constant remainder at each pixel,
// which rounds just as the plain code does when it turns the integer into a float.
template <typename Number>
struct EdgeLanes {
    using Exact = ScalableTag<Number>;
    using Floats = Rebind<float, Exact>;  // floats, in just as many lanes
    static constexpr int count = MaxLanes(Exact());

    Vec<Exact> multiples, remainder, per_vector, per_row;

    HWY_INLINE EdgeLanes(const Edge& edge, int x, int y)
        : multiples(Set(Exact(), edge.at(x, y) & -256) +
                    Iota(Exact(), 0) * Set(Exact(), edge.per_x)),
          remainder(Set(Exact(), edge.at_origin & 255)),
          per_vector(Set(Exact(), edge.per_x * count)),
          per_row(Set(Exact(), edge.per_y)) {}

    HWY_INLINE void step_right() { multiples += per_vector; }
    HWY_INLINE void step_down() { multiples += per_row; }

    HWY_INLINE Vec<Floats> values() const {
        if constexpr (std::is_same_v<Number, float>) {
            return multiples + remainder;
        } else {
            return DemoteTo(Floats(), multiples + remainder);
        }
    }
};

HWY_INLINE std::int64_t area_of(const std::array<Edge, 3>& edges) {
    return edges[0].at_origin + edges[1].at_origin + edges[2].at_origin;
}

// Inside a triangle no edge function exceeds its area. We look up to a vector's width beyond it.
HWY_INLINE bool floats_are_exact(const std::array<Edge, 3>& edges) {
    const std::int64_t steepest =
        std::max({std::abs(edges[0].per_x), std::abs(edges[1].per_x), std::abs(edges[2].per_x)});
    return area_of(edges) + steepest * (EdgeLanes<float>::count + 2) < std::int64_t{1} << 32;
}

}  // namespace lanes::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
