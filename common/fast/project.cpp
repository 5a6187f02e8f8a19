#include "fast/project.hpp"

#include "raster/clip.hpp"
#include "raster/edge.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "fast/project.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace lanes::HWY_NAMESPACE {

using namespace hwy::HWY_NAMESPACE;

// is_kept(), to_pixel() and snap(), with a vertex in each lane. Vertices are moved as plain bits.
template <typename Floats>
HWY_INLINE void project(Floats floats, const vec3* position, const mat4& m, ivec2 size,
                        ScreenVertex* projected) {
    const RebindToUnsigned<Floats> bits;
    const auto all = [&](float value) HWY_ATTR { return Set(floats, value); };
    Vec<decltype(bits)> x, y, z;
    LoadInterleaved3(bits, reinterpret_cast<const std::uint32_t*>(position), x, y, z);
    const auto clip = [&](int i) HWY_ATTR {
        return (all(m[0][i]) * BitCast(floats, x) + all(m[1][i]) * BitCast(floats, y)) +
               (all(m[2][i]) * BitCast(floats, z) + all(m[3][i]));
    };
    const auto w = clip(3);
    const auto kept = And(
        clip(2) <= w, And(Abs(clip(0)) < all(guard_band) * w, Abs(clip(1)) < all(guard_band) * w));
    const auto snapped = [&](auto coordinate, int pixels) HWY_ATTR {
        return BitCast(bits,
                       NearestInt(IfThenElseZero(
                           kept, (coordinate / w + all(1)) * all(pixels / 2.0f) * all(subpixels))));
    };
    StoreInterleaved3(snapped(clip(0), size.x), snapped(Neg(clip(1)), size.y),
                      BitCast(bits, IfThenElse(kept, clip(2) / w, all(-1))), bits,
                      reinterpret_cast<std::uint32_t*>(projected));
}

void project_vertices(std::span<const vec3> positions, const mat4& to_clip, ivec2 size,
                      ScreenVertex* projected) {
    const ScalableTag<float> floats;
    std::size_t i = 0;
    for (; i + Lanes(floats) <= positions.size(); i += Lanes(floats)) {
        project(floats, &positions[i], to_clip, size, projected + i);
    }
    for (; i < positions.size(); ++i) {
        project(CappedTag<float, 1>(), &positions[i], to_clip, size, projected + i);
    }
}

}  // namespace lanes::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace lanes {
HWY_EXPORT(project_vertices);
}  // namespace lanes
using namespace lanes;

void project_vertices(std::span<const vec3> positions, const mat4& to_clip, ivec2 size,
                      ScreenVertex* projected) {
    HWY_DYNAMIC_DISPATCH(project_vertices)(positions, to_clip, size, projected);
}
#endif
