// Finding each vertex's pixel once, where the plain pipeline does so for each of its triangles.
#pragma once

#include <span>

#include "fast/parallel.hpp"
#include "fast/vectorized.hpp"
#include "raster/pipeline.hpp"

struct ScreenVertex {
    ivec2 pixel;
    float nearness;  // negative if its triangles need clipping
};

inline void project_vertices(std::span<const vec3> positions, const mat4& to_clip, ivec2 size,
                             std::vector<ScreenVertex>& projected) {
    constexpr int block = 4096;
    const int count = static_cast<int>(positions.size());
    projected.resize(count);
    in_parallel((count + block - 1) / block, [&](int n) {
        vectorized([=, result = projected.data()] {
            for (int i = n * block; i < std::min(count, (n + 1) * block); ++i) {
                const vec4 clip = to_clip * vec4(positions[i], 1);
                // An `if` would stop the vectorizing. So mix() picks `clip`, or a stand-in of depth
                // -1.
                const vec4 point = mix(vec4(0, 0, -1, 1), clip, glm::bvec4(is_kept(clip)));
                result[i] = {snap(to_pixel(point, size)), point.z / point.w};
            }
        });
    });
}
